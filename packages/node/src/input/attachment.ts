import { basename } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Attachment } from '@screen-companion/core';
import { badInput } from '@screen-companion/errors';
import { readStream, readUserFile } from './read-file.ts';

/** Twice the largest log that is expected. */
export const MAX_ATTACHMENT_BYTES = 100 * 2 ** 20;
const MAX_PDF_PAGES = 5000;

async function pagesOfPdf(bytes: Uint8Array, name: string): Promise<string[]> {
  const { getDocumentProxy } = await import('unpdf');
  const damaged = (thrown: unknown): never => {
    throw thrown instanceof Error && thrown.name === 'PasswordException'
      ? badInput('bad_attachment', `${name} is locked with a password.`, 'Save an unlocked copy.')
      : badInput('bad_attachment', `${name} is a damaged PDF.`, 'Download or export it again.');
  };
  // pdf.js refuses a Buffer, and prints its warnings to stdout.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch(damaged);
  try {
    if (pdf.numPages > MAX_PDF_PAGES) {
      throw badInput(
        'attachment_too_large',
        `${name} has more than the limit of ${MAX_PDF_PAGES} pages.`,
        'Attach a part of it.',
      );
    }
    const pages: string[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const { items } = await pdf
        .getPage(number)
        .then((page) => page.getTextContent())
        .catch(damaged);
      pages.push(items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join(''));
      await setImmediate();
    }
    return pages;
  } finally {
    await pdf.loadingTask.destroy();
  }
}

/** Takes a PDF or UTF-8 text. */
export async function decodeAttachment(bytes: Uint8Array, name: string): Promise<Attachment> {
  const isPdf = new TextDecoder().decode(bytes.subarray(0, 5)) === '%PDF-';
  if (!isPdf && bytes.subarray(0, 8192).includes(0)) {
    throw badInput('bad_attachment', `${name} is neither a PDF nor UTF-8 text.`, 'Save it as one of those.');
  }
  const pages = isPdf
    ? await pagesOfPdf(bytes, name)
    : [new TextDecoder().decode(bytes).replaceAll('\r\n', '\n')];
  if (pages.some((page) => /\S/.test(page))) return { name, pages };
  throw badInput(
    'bad_attachment',
    `${name} holds no text.`,
    isPdf ? 'If it is a scan, open it and ask about the screen.' : 'Attach something else.',
  );
}

/** A file to attach. The path `-` is standard input. */
export async function readAttachment(path: string): Promise<Attachment> {
  if (path !== '-') return decodeAttachment(await readUserFile(path, MAX_ATTACHMENT_BYTES), basename(path));
  return decodeAttachment(
    await readStream(process.stdin, 'Standard input', MAX_ATTACHMENT_BYTES),
    'Standard input',
  );
}
