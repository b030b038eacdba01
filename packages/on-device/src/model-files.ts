import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf, failure } from '@screen-companion/errors';

/** What a folder of models holds. */
export type ModelFile =
  | 'text-detector.onnx'
  | 'text-recognizer.onnx'
  | 'text-characters.txt'
  | 'speech-encoder.onnx'
  | 'speech-decoder.onnx'
  | 'speech-tokens.json'
  | 'voice-detector.onnx';

/** Beside the models: each one's name and SHA-256. */
export const CHECKSUMS_FILE = 'checksums.json';

const FIX = 'Install Screen Companion again, or set models_dir to a complete copy of its models folder.';

/** The error for a model file that is there but cannot be used. */
export const damagedModel = (path: string) =>
  failure('model_damaged', `The model file ${path} is damaged.`, FIX);

async function reading<T>(path: string, read: (path: string) => Promise<T>): Promise<T> {
  try {
    return await read(path);
  } catch (thrown) {
    const code = codeOf(thrown);
    if (!code) throw damagedModel(path);
    const state = code === 'ENOENT' ? 'is missing' : `cannot be read (${code})`;
    throw failure('model_missing', `The model file ${path} ${state}.`, FIX);
  }
}

async function hashOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 })) hash.update(chunk);
  return hash.digest('hex');
}

/** A file's path, once its checksum holds. Damaged weights may still load, and would then overlook secrets. */
export async function verifiedPath(folder: string, name: ModelFile): Promise<string> {
  const path = join(folder, name);
  const actual = await reading(path, hashOf);
  const expected = await reading(
    join(folder, CHECKSUMS_FILE),
    async (list) => JSON.parse(await readFile(list, 'utf8'))[name],
  );
  if (actual !== expected) throw damagedModel(path);
  return path;
}
