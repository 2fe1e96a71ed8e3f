import stringWidth from 'string-width';

/** The author's words stay words. */
export const escaped = (text: string): string => text.replace(/[\\`*_[\]<>|&~#]/g, '\\$&');

export const code = (text: string): string => `\`${text.replace(/`/g, "'").replace(/\s+/g, ' ')}\``;

export const paragraphs = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('\n\n');

export const quoted = (text: string): string =>
  text &&
  escaped(text)
    .replace(/^/gm, '> ')
    .replace(/(?<=\S.)\n/g, '  \n');

/** Its columns line up, since an editor in a terminal shows it as it is typed. */
export function table(head: string[], body: string[][]): string {
  const rows = [
    head,
    head.map(() => '---'),
    ...body.map((row) => row.map((cell) => escaped(cell.replace(/\s+/g, ' ')))),
  ];
  const widths = head.map((_, column) => Math.max(...rows.map((row) => stringWidth(row[column] ?? ''))));
  const padded = (cell: string, column: number): string => cell + ' '.repeat((widths[column] ?? 0) - stringWidth(cell));
  return rows.map((row) => `| ${row.map(padded).join(' | ')} |`).join('\n');
}
