import { FENCED } from '../parse/comments.ts';

// Word processors and web pages swap spaces and hyphens for look-alikes. Where one stands in the syntax it is put back,
// one character for one, so that columns stay true. In prose it is the author's, and is left.

const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f]/g;
const SPACE = '[ \\t\\u00a0\\u2000-\\u200a\\u202f]';
const ANY_ODD = new RegExp(`${ODD_SPACE.source}|^[ \\t]*[–—•]`, 'm');

const IN_MARKDOWN = new RegExp(
  `^(?:${SPACE}|>|(?:[-*+–—•]|\\d{1,9}[.)])(?=${SPACE})){1,400}|^(?:#|::|\`\`\`|\\|[^\\p{L}\\n]*$).*|(?<=\\]|:[a-z]{2,10})\\{[^{}]{1,5000}\\}|(?<!${SPACE})${SPACE}+$`,
  'gmu',
);
const OUTCOME_BULLET = /^( *)[–—•](?=[ \t]+\**(?:-?\d[^:\n]{0,24}|yes|no|other)\**:|[ \t]+:option\[)/gim;

const IN_YAML = new RegExp(
  `^(?=.)(?:${SPACE}|[-–—•](?=${SPACE})){0,400}(?:[^\\s:]{1,80}:${SPACE}+)?(?:[[{].*)?|(?<!${SPACE})${SPACE}+(?=#|$)`,
  'gm',
);
const ITEM_BULLET = /^( *)[–—•](?= +(?:[\w-]+:|\{))/gm;

const mended = (text: string, places: RegExp, bullet: RegExp): string =>
  ANY_ODD.test(text) ? text.replace(places, (found) => found.replace(ODD_SPACE, ' ')).replace(bullet, '$1-') : text;

/** Word's bullets. A dash may open a line of dialogue, so it is one only in a run of lines that each have a link. */
const BULLET = /^[ \t]*(?:[•◦▪‣●\uF0B7](?=[ \t])|o(?=\t))/m;
const DASHED_CHOICES = /(?:^[ \t]*–[ \t](?=.*(?::go\[|\]\(#|\[\[)).*(?:\n{1,2}|$)){2,}/m;
const CODE_OR_ITEMS = new RegExp(`${FENCED.source}|${BULLET.source}|${DASHED_CHOICES.source}`, 'gm');

export function mendMarkdown(text: string): string {
  const plain = mended(text, IN_MARKDOWN, OUTCOME_BULLET);
  if (!BULLET.test(plain) && !DASHED_CHOICES.test(plain)) return plain;
  return plain.replace(CODE_OR_ITEMS, (found, fence) => (fence ? found : found.replace(/^([ \t]*)\S/gm, '$1-')));
}

export const mendYaml = (text: string): string => mended(text, IN_YAML, ITEM_BULLET);
