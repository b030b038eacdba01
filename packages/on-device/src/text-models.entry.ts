import { serveParent } from '@screen-companion/subprocess';
import type { Grey, Steps, TextModels } from './ocr/models.ts';
import { onFirstUse, openModel, readModelText, runtime } from './runtime.ts';

const detector = onFirstUse(() => openModel('text-detector.onnx'));
const recognizer = onFirstUse(async () => ({
  // Its layers are too small to share between threads, so lines are shared between processes.
  session: await openModel('text-recognizer.onnx', { intraOpNumThreads: 1 }),
  // The first class is CTC's blank, and the last is the space.
  characters: ['', ...(await readModelText('text-characters.txt')).split('\n'), ' '],
  Tensor: runtime().Tensor,
}));

async function detect({ data, width, height }: Grey): Promise<Uint8Array> {
  const session = await detector();
  const { text } = await session.run({ grey: new (runtime().Tensor)('uint8', data, [1, 1, height, width]) });
  return text?.data as Uint8Array;
}

async function recognize(strips: Grey[]): Promise<Steps[]> {
  const { session, characters, Tensor } = await recognizer();
  const results: Steps[] = [];
  for (const { data, width, height } of strips) {
    const { classes, chances, spaces } = await session.run({
      grey: new Tensor('uint8', data, [1, 1, height, width]),
    });
    results.push({
      characters: Array.from(classes?.data as Int32Array, (index) => characters[index] ?? ''),
      chances: chances?.data as Float32Array,
      spaces: spaces?.data as Float32Array,
    });
  }
  return results;
}

serveParent({
  loadDetector: async () => void (await detector()),
  loadRecognizer: async () => void (await recognizer()),
  detect,
  recognize,
} satisfies TextModels);
