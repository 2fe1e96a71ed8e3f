import stringWidth from 'string-width';

/** Puts the marker before the first line, and lines the rest up under it. */
export const indented = (text: string, marker: string): string =>
  marker + text.replaceAll('\n', `\n${' '.repeat(marker.length)}`);

/** Lines up rows of cells. `right` lists the columns that are set against their right edge. */
export function columns(rows: string[][], right: number[] = []): string {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [index, cell] of row.entries()) widths[index] = Math.max(widths[index] ?? 0, stringWidth(cell));
  }
  const pad = (cell: string, index: number): string => {
    const spaces = ' '.repeat((widths[index] ?? 0) - stringWidth(cell));
    return right.includes(index) ? spaces + cell : cell + spaces;
  };
  return rows.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd()).join('\n');
}

/** Breaks long lines at spaces, and keeps their indentation. */
export function wrapped(text: string, width: number): string {
  const wrapLine = (line: string): string => {
    const lead = /^\s*(?:[-·>] |\d+\. )?/.exec(line)?.[0] ?? '';
    const piece = new RegExp(`\\S.{0,${Math.max(20, width - lead.length) - 1}}(?= |$)|\\S+`, 'g');
    return indented((line.slice(lead.length).match(piece) ?? []).join('\n'), lead);
  };
  return text
    .split('\n')
    .map((line) => (line.length > width ? wrapLine(line) : line))
    .join('\n');
}

/** A bar that is `share` of `width` characters long, to an eighth of a character. */
export function bar(share: number, width: number): string {
  const eighths = Math.round(share * width * 8);
  return '█'.repeat(eighths >> 3) + (eighths % 8 > 0 ? '▏▎▍▌▋▊▉'.charAt((eighths % 8) - 1) : '');
}

/** Never rounds something possible to 0%, nor something uncertain to 100%. */
export function percent(share: number, digits = 1): string {
  const least = 10 ** -digits;
  if (share > 0 && share * 100 < least / 2) return `<${least.toFixed(digits)}%`;
  if (share < 1 && share * 100 >= 100 - least / 2) return `>${(100 - least).toFixed(digits)}%`;
  return `${(share * 100).toFixed(digits)}%`;
}
