import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';

export interface Decoded {
  text: string;
  /** The bytes were not Unicode, so they were taken for Windows-1252, which may be wrong. */
  guessed: boolean;
}

/** Formats that are not text at all, by how their files begin. */
const DOCUMENTS: [signature: string, name: string][] = [
  ['PK\x03\x04', 'a Word, Excel or zip file'],
  ['\xD0\xCF\x11\xE0', 'a Word or Excel file'],
  ['%PDF-', 'a PDF'],
  ['{\\rtf', 'rich text (RTF)'],
];

export const SAVE_AS_TEXT = 'Save it again as plain text, with the encoding UTF-8.';

/** A file's text, or the end of a sentence that says why it has none. */
export function decode(bytes: Buffer): Decoded | { fault: string } {
  const opening = bytes.toString('latin1', 0, 8);
  const document = DOCUMENTS.find(([signature]) => opening.startsWith(signature));
  if (document) return { fault: `is ${document[1]}, not plain text` };
  const wide = /^(\xFF\xFE|\xFE\xFF)/.test(opening) || bytes.subarray(0, 2).includes(0);
  const guessed = !wide && !isUtf8(bytes);
  // Few books need the library, so few should wait for it to load.
  const iconv = (): typeof import('iconv-lite') => createRequire(import.meta.url)('iconv-lite');
  const text = wide || guessed ? iconv().decode(bytes, wide ? 'utf-16' : 'windows-1252') : bytes.toString();
  return text.includes('\0') ? { fault: 'is not text' } : { text, guessed };
}

/** The same words have the same characters, whichever system saved them. */
export const normalised = (text: string): string =>
  text
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .normalize('NFC');
