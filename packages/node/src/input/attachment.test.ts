import { expect, it } from 'vitest';
import { decodeAttachment } from './attachment.ts';
import { readStream } from './read-file.ts';

/** A PDF with a line of text on each page. It has no index, which readers rebuild. */
function pdfOf(lines: string[]): Uint8Array {
  const font = '/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>';
  const pages = lines.flatMap((line, at) => {
    const drawing = `BT /F 12 Tf 20 700 Td (${line}) Tj ET`;
    return [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]${font}/Contents ${4 + 2 * at} 0 R>>`,
      `<</Length ${drawing.length}>>stream\n${drawing}\nendstream`,
    ];
  });
  const kids = lines.map((_, at) => `${3 + 2 * at} 0 R`).join(' ');
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${lines.length}/Kids[${kids}]>>`,
    ...pages,
  ];
  return Buffer.from(
    `%PDF-1.4\n${objects.map((body, at) => `${at + 1} 0 obj\n${body}\nendobj\n`).join('')}trailer<</Root 1 0 R>>`,
  );
}

it('reads a 300-page PDF page by page', async () => {
  const lines = Array.from({ length: 300 }, (_, at) => `This is page ${at + 1}`);
  expect((await decodeAttachment(pdfOf(lines), 'paper.pdf')).pages).toEqual(lines);
});

it('reads text from Windows as it reads any other', async () => {
  expect((await decodeAttachment(Buffer.from('\ufeffcafé\r\nbar\r\n'), 'a.log')).pages).toEqual([
    'café\nbar\n',
  ]);
});

it.each([
  [pdfOf(['']), 'scan'],
  [pdfOf(['Text']).subarray(0, 30), 'damaged'],
  [Buffer.from('text', 'utf16le'), 'UTF-8'],
  [Buffer.from(' \n'), 'no text'],
])('refuses attachment %# with its cause', async (bytes, cause) => {
  await expect(decodeAttachment(bytes, 'file')).rejects.toMatchObject({
    kind: 'input',
    message: expect.stringContaining(cause),
  });
});

it('stops reading an endless pipe at the limit', async () => {
  async function* endless() {
    for (;;) yield new Uint8Array(2 ** 20);
  }
  await expect(readStream(endless(), 'It', 4 * 2 ** 20)).rejects.toThrow('limit of 4 MB');
});
