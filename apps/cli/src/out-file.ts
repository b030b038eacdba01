import { access, constants, realpath, stat, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { badInput, failure, messageOf } from '@screen-companion/errors';
import type { Bitmap } from '@screen-companion/pointing';

const real = (path: string) => realpath(path).catch(() => resolve(path));

/** Refuses, before any work is done, a path that cannot be written or that would replace another of the command's files. */
export async function checkOutFile(path: string, others: readonly (string | undefined)[]): Promise<void> {
  if (!path || (await stat(path).catch(() => undefined))?.isDirectory()) {
    throw badInput('bad_out_file', `"${path}" is not the name of a file.`, 'Give one to save as.');
  }
  if ((await Promise.all(others.flatMap((other) => (other ? real(other) : [])))).includes(await real(path))) {
    throw badInput(
      'bad_out_file',
      `Saving ${path} would replace another file of this command.`,
      'Choose another name.',
    );
  }
  await access(dirname(path), constants.W_OK).catch(() => {
    throw badInput(
      'bad_out_file',
      `${path} cannot be saved, because its folder is missing or read-only.`,
      'Choose another place.',
    );
  });
}

/** Writes a file that the user asked for. */
export async function saveOutFile(path: string, bytes: Uint8Array): Promise<void> {
  await writeFile(path, bytes).catch((thrown) => {
    throw failure('out_file_failed', `${path} could not be saved (${messageOf(thrown)}).`, 'Check the disk.');
  });
}

/** Saves a PNG, or a JPEG where the name asks for one. */
export async function savePicture(path: string, picture: Bitmap | Uint8Array): Promise<void> {
  const mediaType = /\.jpe?g$/i.test(path) ? 'image/jpeg' : 'image/png';
  if (picture instanceof Uint8Array && mediaType === 'image/png') return saveOutFile(path, picture);
  const { decodeImage, imageCodec } = await import('@screen-companion/node');
  const pixels = picture instanceof Uint8Array ? await decodeImage(picture, path) : picture;
  await saveOutFile(path, (await imageCodec.encode(pixels, { mediaType, size: pixels })).bytes);
}
