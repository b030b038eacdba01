import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { failure, messageOf } from '@screen-companion/errors';
import type * as Ort from 'onnxruntime-common';
import { damagedModel, type ModelFile, verifiedPath } from './model-files.ts';

/** These models are small: more threads than this wait on each other more than they work. */
const MAX_THREADS = 4;

/** ONNX Runtime's tensors and sessions. Only a child process may load it: it aborts in a worker thread. */
export function runtime(): typeof Ort {
  try {
    const entry = new URL('../assets/on-device/runtime/dist/index.js', import.meta.url);
    return createRequire(import.meta.url)(fileURLToPath(entry));
  } catch (thrown) {
    const [reason] = messageOf(thrown).split('\n');
    throw failure(
      'runtime_unavailable',
      `The on-device models cannot run on this ${process.platform} ${process.arch} system (${reason}).`,
      'Install Screen Companion again. It needs 64-bit macOS, Windows with the Visual C++ runtime, or Linux with glibc.',
    );
  }
}

function modelsFolder(): string {
  return (
    process.env.SCREEN_COMPANION_MODELS ??
    fileURLToPath(new URL('../assets/on-device/models', import.meta.url))
  );
}

/** Reads a model's list of characters or tokens. */
export async function readModelText(name: ModelFile): Promise<string> {
  return readFile(await verifiedPath(modelsFolder(), name), 'utf8');
}

/** Loads a model. */
export async function openModel(name: ModelFile, options: Ort.InferenceSession.SessionOptions = {}) {
  const path = await verifiedPath(modelsFolder(), name);
  const { InferenceSession } = runtime();
  return InferenceSession.create(path, {
    intraOpNumThreads: Math.min(availableParallelism(), MAX_THREADS),
    // Every input has its own size, so a remembered plan of memory is never used again.
    enableMemPattern: false,
    // On a busy machine a spinning thread takes the core that its partner needs, and a run takes several times as long.
    extra: { session: { intra_op: { allow_spinning: '0' } } },
    logSeverityLevel: 3,
    ...options,
  }).catch(() => {
    throw damagedModel(path);
  });
}

/** Loads once, on first use. A failure is not remembered, so a repaired file works at once. */
export function onFirstUse<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load().catch((thrown) => {
      loading = undefined;
      throw thrown;
    });
    return loading;
  };
}
