import { asCompanionError } from '@screen-companion/errors';
import { Channel } from '../channel.ts';
import type { PointRequest, ReplyPart, Voice } from '../ports/index.ts';
import { type Redact, redactStream } from '../redaction.ts';
import { createClauseSplitter, plainText, spokenText } from './clauses.ts';

/** What a reply is written to. */
export interface Narrator {
  /** Shown at once, and spoken a clause at a time. */
  write(text: string): void;
  /** Points as the words just written are spoken. */
  point(request: PointRequest): void;
  /** Speaks what is waiting, finished or not. */
  flush(): void;
  /** Passes a part on, ahead of speech that is still being made. */
  send(part: ReplyPart): void;
}

/** Streams what `script` writes as text, sound and points. If the voice fails, the text and the points go on. */
export function narrate(
  { voice, redact, signal }: { voice?: Voice; redact: Redact; signal: AbortSignal },
  script: (narrator: Narrator) => Promise<void> | void,
): AsyncIterable<ReplyPart> {
  const parts = new Channel<ReplyPart>();
  const secrets = redactStream(redact);
  const clauses = createClauseSplitter();
  let inOrder = Promise.resolve();
  let waitingPoints: PointRequest[] = [];
  let mute = false;

  async function synthesize(clause: string): Promise<void> {
    const words = spokenText(clause);
    if (!voice || !words || mute || signal.aborted) return;
    try {
      parts.push({
        type: 'sound',
        sound: await voice.synthesize(redact(words), signal),
        text: plainText(clause),
      });
    } catch (thrown) {
      mute = true;
      const { code, message } = asCompanionError(thrown, 'voice_failed', 'The voice failed');
      parts.push({ type: 'warning', code, message });
    }
  }

  function releasePoints(): void {
    for (const request of waitingPoints) inOrder = inOrder.then(() => parts.push({ type: 'point', request }));
    waitingPoints = [];
  }

  function speak(ready: string[]): void {
    for (const clause of ready) {
      inOrder = inOrder.then(() => synthesize(clause));
      releasePoints();
    }
  }

  function show(text: string): void {
    if (text) parts.push({ type: 'text', text });
    speak(clauses.push(text));
  }

  function flush(): void {
    show(secrets.flush());
    speak(clauses.flush());
    releasePoints();
  }

  const run = async () => {
    await script({
      write: (text) => show(secrets.push(text)),
      point(request) {
        show(secrets.flush());
        waitingPoints.push(request);
        if (/(?:^|[.!?])\s*$/.test(clauses.waiting)) flush();
      },
      flush,
      send: (part) => parts.push(part),
    });
    flush();
    await inOrder;
  };
  return parts.endWith(run());
}
