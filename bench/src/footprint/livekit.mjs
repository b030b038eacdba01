import { initializeLogger, voice } from '@livekit/agents';
import { realtime } from '@livekit/agents-plugin-google';

const [baseUrl, apiKey] = process.argv.slice(2);
let readyMs;
class Speaker extends voice.AudioOutput {
  async captureFrame(frame) {
    readyMs ??= performance.now();
    await super.captureFrame(frame);
    this.onPlaybackStarted(Date.now());
  }
  flush() {
    super.flush();
    this.onPlaybackFinished({ playbackPosition: 0, interrupted: false });
  }
  clearBuffer() {}
}

initializeLogger({ pretty: false, level: 'silent' });
const llm = new realtime.RealtimeModel({ apiKey, model: 'gemini-3.8-live', httpOptions: { baseUrl } });
const session = new voice.AgentSession({ llm, vad: null, turnDetection: 'realtime_llm' });
session.output.audio = new Speaker(24_000);
await session.start({ agent: new voice.Agent({ instructions: 'Answer briefly.' }), record: false });
// With `userInput` alone the plugin sends this model an empty list of turns, which the SDK refuses.
await session.generateReply({ instructions: 'Say hello.' }).waitForPlayout();
console.log(JSON.stringify({ readyMs, rssBytes: process.memoryUsage.rss() }));
await session.close();
process.exit(0);
