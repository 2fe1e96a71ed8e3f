/** Holds a comment's place inside a line, so that every offset stays true. It is a code point that is never a character. */
const FILLER = '\uFDD0';

export const FENCED =
  /^[ \t>]*(?<fence>(?<mark>[`~])\k<mark>{2,})[^`\n]*$[\s\S]*?(?:^[ \t>]*\k<fence>\k<mark>*[ \t]*$|(?![\s\S]))/m;

const CODE_OR_COMMENT = new RegExp(`${FENCED.source}|(?<!\`)(?<ticks>\`+)[^\`\\n]+\\k<ticks>|(?<!\\\\)<!--`, 'gm');

/** The same length of text, with its comments blanked out. */
export function blankComments(text: string): string {
  if (!text.includes('<!--')) return text;
  let result = '';
  const pattern = new RegExp(CODE_OR_COMMENT);
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    if (match[0] !== '<!--') continue;
    const start = match.index;
    const end = text.indexOf('-->', start + 4) + 3;
    if (end < start + 3) break;
    let margin = start;
    while (text[margin - 1] === ' ' || text[margin - 1] === '\t') margin--;
    const inLine = margin > 0 && text[margin - 1] !== '\n';
    result +=
      text.slice(result.length, start) +
      text.slice(start, end).replace(inLine ? /[\s\S]/g : /[^\n]/g, inLine ? FILLER : ' ');
    pattern.lastIndex = end;
  }
  return result + text.slice(result.length);
}

export const withoutFiller = (text: string): string => text.replaceAll(FILLER, '');
