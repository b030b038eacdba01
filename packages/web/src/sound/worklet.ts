/** The name that the worklet registers. */
export const PROCESSOR = 'screen-companion-microphone';

/**
 * The source of the microphone's AudioWorklet, for a host whose CSP refuses `blob:` scripts to serve as a file. It posts
 * chunks of 32 ms at 16 kHz and, when it is sent a message, what is left and then `null`.
 */
export const MICROPHONE_WORKLET = `registerProcessor('screen-companion-microphone', class extends AudioWorkletProcessor {
  chunk = [];
  last = 0;
  due = 1;
  open = true;
  constructor() {
    super();
    this.port.onmessage = () => {
      this.open = false;
      if (this.chunk.length) this.send();
      this.port.postMessage(null);
    };
  }
  send() {
    this.port.postMessage(Float32Array.from(this.chunk.splice(0)));
  }
  process([[samples = []]]) {
    for (const sample of samples) {
      for (; this.due <= 1; this.due += sampleRate / 16000) {
        if (this.chunk.push(this.last + (sample - this.last) * this.due) === 512) this.send();
      }
      this.due--;
      this.last = sample;
    }
    return this.open;
  }
});
`;
