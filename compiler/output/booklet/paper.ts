import type { Paper, PrintSettings } from '../../../schema/print.ts';
import type { PageLayout } from './manuscript.ts';

const MM = 72 / 25.4;

const SIZES: Record<Paper, { width: number; height: number; large: boolean }> = {
  a5: { width: 148 * MM, height: 210 * MM, large: false },
  a4: { width: 210 * MM, height: 297 * MM, large: true },
  'half-letter': { width: 396, height: 612, large: false },
  letter: { width: 612, height: 792, large: true },
};

/** A large page takes two columns unless told otherwise, since its lines would be too long to read. */
export function pageLayout({ paper = 'a5', columns, fontSize }: PrintSettings): PageLayout {
  const { width, height, large } = SIZES[paper];
  const count = columns ?? (large ? 2 : 1);
  const margin = large
    ? { top: 22 * MM, bottom: 21 * MM, inside: 20 * MM, outside: 17 * MM }
    : { top: 18 * MM, bottom: 17 * MM, inside: 16 * MM, outside: 13 * MM };
  const usualSize = (large ? 11 : 10) - (count - 1);
  return {
    width,
    height,
    margin,
    plateMargin: 9 * MM,
    columns: count,
    gutter: (large ? 7 : 5) * MM,
    fontSize: fontSize ?? usualSize,
  };
}

export interface Room {
  width: number;
  height: number;
}

/** The room inside the margins: of a column, of the page, and of the page on its side. */
export function roomOn({
  width,
  height,
  margin,
  columns,
  gutter,
}: PageLayout): Record<'column' | 'page' | 'turned', Room> {
  const [sides, ends] = [margin.inside + margin.outside, margin.top + margin.bottom];
  const page = { width: width - sides, height: height - ends };
  return {
    column: { width: (page.width - gutter * (columns - 1)) / columns, height: page.height },
    page,
    turned: { width: height - sides, height: width - ends },
  };
}
