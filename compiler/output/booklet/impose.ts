import { degrees, PDFDocument } from 'pdf-lib';
import type { Direction } from '../../../schema/writing-system.ts';
import { counted } from '../../core/diagnostics/pretty.ts';

/** The two pages on one side of a sheet, left then right, counted from 0. Null is a blank. */
export type Side = [number | null, number | null];

/** More pages than this do not fold or staple well as one. */
const MOST_IN_ONE = 64;
const USUAL_SIGNATURE = 16;

export const signatureFor = (pages: number): number => (pages <= MOST_IN_ONE ? MOST_IN_ONE : USUAL_SIGNATURE);

/**
 * The sides in printing order: each sheet's front, then its back, from the outermost sheet of the first signature.
 * Blanks make up a multiple of four. They go at the end, but inside a back cover. A right-to-left book is bound on the right.
 */
export function imposition(pages: number, signature: number, backCover = false, direction: Direction = 'ltr'): Side[] {
  const order: (number | null)[] = Array.from({ length: pages }, (_, page) => page);
  order.splice(backCover ? pages - 1 : pages, 0, ...Array<null>((4 - (pages % 4)) % 4).fill(null));
  const sides: Side[] = [];
  for (let from = 0; from < order.length; from += signature) {
    const gathering = order.slice(from, from + signature);
    for (let side = 0; side < gathering.length / 2; side++) {
      const [early, late] = [gathering[side] ?? null, gathering.at(-1 - side) ?? null];
      sides.push(side % 2 === (direction === 'ltr' ? 0 : 1) ? [late, early] : [early, late]);
    }
  }
  return sides;
}

export function foldingAdvice(pages: number, signature: number): string {
  const sheets = Math.ceil(pages / 4);
  const printing = `Print its ${counted(sheets, 'sheet')} on both sides, flipping on the short edge`;
  return pages <= signature
    ? `${printing}, then fold and staple.`
    : `${printing}. Fold them ${signature / 4} at a time, and stack the ${Math.ceil(pages / signature)} signatures in order.`;
}

/** Two pages to a side, for printing on both sides and flipping on the short edge. Links do not survive. */
export async function impose(
  pdf: Uint8Array,
  signature: number,
  backCover: boolean,
  direction: Direction,
): Promise<Uint8Array> {
  const source = await PDFDocument.load(pdf, { updateMetadata: false });
  const sheets = await PDFDocument.create({ updateMetadata: false });
  const pages = await sheets.embedPages(source.getPages());
  const { width, height } = source.getPage(0).getSize();
  for (const side of imposition(pages.length, signature, backCover, direction)) {
    const sheet = sheets.addPage([width * 2, height]);
    for (const [half, index] of side.entries()) {
      const page = index === null ? undefined : pages[index];
      if (!page) continue;
      const turned = page.width > page.height;
      sheet.drawPage(page, turned ? { x: (half + 1) * width, y: 0, rotate: degrees(90) } : { x: half * width, y: 0 });
    }
  }
  sheets.setTitle(source.getTitle() ?? '');
  return sheets.save();
}
