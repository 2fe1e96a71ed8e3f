/** The author's words stay words. */
export const escaped = (text: string): string => text.replace(/[\\`*_[\]<>|&~#]/g, '\\$&');

export const code = (text: string): string => `\`${text.replace(/`/g, "'").replace(/\s+/g, ' ')}\``;

export const paragraphs = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('\n\n');

export const quoted = (text: string): string =>
  text &&
  escaped(text)
    .replace(/^/gm, '> ')
    .replace(/(?<=\S.)\n/g, '  \n');

export const table = (head: string[], rows: string[][]): string =>
  [head, head.map(() => '---'), ...rows.map((row) => row.map(escaped))]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
