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

/** A dash may open a line of dialogue, but a bullet only ever opens an item. */
const BULLET = new RegExp(`${FENCED.source}|^[ \\t]*[•◦▪‣●\\uF0B7](?=[ \\t])`, 'gm');

export function mendMarkdown(text: string): string {
  const plain = mended(text, IN_MARKDOWN, OUTCOME_BULLET);
  return /[•◦▪‣●\uF0B7]/.test(plain)
    ? plain.replace(BULLET, (found, fence) => (fence ? found : `${found.slice(0, -1)}-`))
    : plain;
}

export const mendYaml = (text: string): string => mended(text, IN_YAML, ITEM_BULLET);
