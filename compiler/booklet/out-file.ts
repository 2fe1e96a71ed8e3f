import { lstatSync, readFileSync } from 'node:fs';
import { Failure } from '../cli/failure.ts';

/** Stands in the PDF's keywords, so that turnto knows its own files. */
export const MARK = 'Made with turnto';

async function isOurs(file: string): Promise<boolean> {
  const { PDFDocument } = await import('pdf-lib');
  try {
    const pdf = await PDFDocument.load(readFileSync(file), { updateMetadata: false, parseSpeed: Infinity });
    // A program that has since saved notes in it will have signed it as its producer.
    return pdf.getKeywords() === MARK && pdf.getProducer() === undefined;
  } catch {
    return false;
  }
}

/** Refuses to replace anything but a booklet that turnto wrote. */
export async function checkOutFile(file: string): Promise<void> {
  const found = lstatSync(file, { throwIfNoEntry: false });
  if (found?.isDirectory()) throw new Failure(`"${file}" is a folder. Give --out a file's name, such as book.pdf.`);
  if (found && !(found.isFile() && (found.size === 0 || (await isOurs(file))))) {
    throw new Failure(
      `"${file}" is there already, and turnto did not write it. Move it away, or give --out another name.`,
    );
  }
}
