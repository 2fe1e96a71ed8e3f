// Imported text must stay text: nothing in it may turn into a directive, a heading or a link by accident.

/** A colon that the compiler could take for the start of a directive, even once something is put after the text. */
const DIRECTIVE_COLON = /:(?=:|[^\S\n]?[A-Za-z][\w-]{0,40}\\?\[|[A-Za-z][\w-]{0,40}[^\S\n]?(?:\\?[[{(]|$))|(?<=:):/g;

export const escapeDirectives = (markdown: string): string => markdown.replace(DIRECTIVE_COLON, '\\:');

/** For text that has no markup, or, with `keepEmphasis`, only Markdown's * and _. */
export function escapeText(text: string, keepEmphasis = false): string {
  const escaped = text.replace(/[\\`[\]{]|<(?=[^\s<])|&(?=#?\w+;)|%(?=%)|~(?=~)/g, '\\$&');
  return escapeDirectives(
    keepEmphasis ? escaped : escaped.replace(/\*|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&'),
  );
}

/** For the start of a line that should be an ordinary paragraph. */
export const escapeOpening = (line: string): string =>
  line.replace(/^[#>|+~=-]|^\*(?=\s|$)/, '\\$&').replace(/^(\d+)([.)](?:\s|$))/, '$1\\$2');

export const escapeHeading = (text: string): string =>
  escapeText(text.trim().replace(/\s+/g, ' ')).replaceAll('{#', '{ #').replaceAll('#', '\\#');

const longestRun = (text: string): number =>
  (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);

/** Shows the text exactly, as code. */
export function codeSpan(text: string): string {
  const line = text.trim().replace(/\s+/g, ' ');
  const ticks = '`'.repeat(longestRun(line) + 1);
  return line.includes('`') ? `${ticks} ${line} ${ticks}` : `${ticks}${line}${ticks}`;
}

export function codeBlock(text: string): string {
  const fence = '`'.repeat(Math.max(3, longestRun(text) + 1));
  return `${fence}text\n${text}\n${fence}`;
}

export const comment = (text: string): string =>
  `<!-- ${text.trim().replace(/\s+/g, ' ').replaceAll('-->', '-- >').replaceAll('<!--', '<! --')} -->`;
