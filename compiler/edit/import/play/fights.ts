// A foe's scores, as the genre prints them.

import { branchesOf } from './rolls.ts';
import { hasLink, type Sentence } from './sentences.ts';

const NAME = String.raw`(\p{Lu}[\p{L}\d'’ -]{0,48}?)`;
const STAT_LINE = new RegExp(
  String.raw`^${NAME}[ :,(–—-]{1,4}S(?:KILL|kill):? (\d\d?)[ ,;]{1,3}S(?:TAMINA|tamina):? (\d\d?)\)?\.?$`,
  'u',
);
const HEADER = /^(?:\|[\p{L} ]{0,20}\| ?)?skill[ |]{1,3}stamina[ |]{0,2}$/iu;
const ROW = new RegExp(String.raw`^\|? ?${NAME}[ |]{1,3}(\d\d?)[ |]{1,3}(\d\d?)[ |]{0,2}$`, 'u');

/** A fight whose section has one of these may not go by the usual rules. */
const TWIST =
  /\b(?:rounds?|attack strength|skill|stamina|luck|damage|wounds?|wounded|hits?|escap\w*|flee|run away|lose|surrender|armou?r|dice|die|roll)\b/i;
const TOGETHER = /\b(?:together|at the same time|at once|simultaneously)\b/i;
const IN_TURN = /\b(?:one at a time|in turn|one after (?:the other|another)|one by one)\b/i;
const WIN = 'you (?:win|are victorious|(?:defeat|kill|slay|beat) [^,]{1,50}(?=,))';
const ESCAPE = 'you (?:(?:wish|want|choose) to )?escape';

export interface Fight {
  /** The sentences that it takes the place of. */
  from: number;
  to: number;
  markdown: string;
}

export const isStatLine = (plain: string): boolean => STAT_LINE.test(plain) || HEADER.test(plain);

/** The foes that are listed from this sentence on, and where the list ends. */
function foesAt(sentences: Sentence[], from: number): { foes: string[][]; to: number } {
  const isTable = HEADER.test(sentences[from]?.plain ?? '');
  const foes: string[][] = [];
  let to = from + Number(isTable);
  for (const { text, plain } of sentences.slice(to)) {
    const lines = text.split('\n').map((line) =>
      line
        .replace(/[*_\\]/g, '')
        .replace(/\s+/g, ' ')
        .trim(),
    );
    const found = isTable ? lines.map((line) => ROW.exec(line)) : [STAT_LINE.exec(plain)];
    if (found.every((each) => each)) foes.push(...found.map((each) => each?.slice(1) ?? []));
    else if (!/^[|: -]+$/.test(plain)) break;
    to++;
  }
  return { foes, to };
}

/** `isPlayed` tells the sentences that are directives already. */
export function fightIn(sentences: Sentence[], isPlayed: (sentence: Sentence) => boolean): Fight | undefined {
  const from = sentences.findIndex(({ plain }) => isStatLine(plain));
  if (from < 0) return undefined;
  const { foes, to } = foesAt(sentences, from);
  const [before, after] = [sentences.slice(0, from), sentences.slice(to)];
  const [foe] = foes;
  if (!foe || before.some((each) => hasLink(each) || /\b(?:if you|unless|you may)\b/i.test(each.plain)))
    return undefined;

  const branches = branchesOf(after, `${WIN}|${ESCAPE}`)?.map(
    ([test, words]) => `- ${/escape$/.test(test) ? 'escaped' : 'won'}: ${words}`,
  );
  const escapes =
    branches?.length === 2 &&
    branches[0]?.[2] !== branches[1]?.[2] &&
    !branches.some((each) => TWIST.test(each.slice(10)));
  const others = [...before, ...(escapes ? [] : after)].filter((each) => !isPlayed(each));
  if (others.some(({ plain }) => TWIST.test(plain))) return undefined;
  // Only a win may lead on, or the other ways would be offered after it.
  const ways = after.filter(hasLink);
  if (!escapes && ways.length > 1 && !new RegExp(`^if ${WIN}, you (?:may|can)\\b`, 'i').test(after[0]?.plain ?? ''))
    return undefined;

  const manner = others
    .filter(({ plain }) => /\b(?:fight|attack)/i.test(plain))
    .map(({ plain }) => plain)
    .join(' ');
  const together = TOGETHER.test(manner);
  if (foes.length > 1 && together === IN_TURN.test(manner)) return undefined;
  const rows = [['Foe', 'Skill', 'Stamina'], ['-', '-', '-'], ...foes].map((cells) => `| ${cells.join(' | ')} |`);
  const directive =
    foes.length > 1
      ? `::fight${together ? '{together}' : ''}\n\n${rows.join('\n')}`
      : `::fight[${foe[0]}]{skill=${Number(foe[1])} stamina=${Number(foe[2])}}`;
  return escapes
    ? { from, to: sentences.length, markdown: `${directive}\n\n${branches.join('\n')}` }
    : { from, to, markdown: directive };
}
