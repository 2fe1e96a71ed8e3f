// A test or a roll, and the sentences that say where each result leads.

import { capitalise } from '../../../../engine/words.ts';
import { numberOf } from './changes.ts';
import { hasLink, isDoubtful, type Sentence } from './sentences.ts';

/** A directive and the list under it. */
export interface Branching {
  directive: string;
  results: [label: string, words: string][];
  /** It needs the classic library. */
  isClassic: boolean;
}

/** Each sentence's condition and what follows from it, if they all have the form "If …, … turn to 12". */
export function branchesOf(sentences: Sentence[], condition: string): [condition: string, words: string][] | undefined {
  const pattern = new RegExp(`^if (${condition})[,:]? (?:then )?(.+?)[.;!]?$`, 'i');
  const branches = sentences.flatMap((sentence): [string, string][] => {
    const [, test, words] = pattern.exec(sentence.plain) ?? [];
    const isPlain =
      words?.match(/:go\[|\]\(#/g)?.length === 1 &&
      !isDoubtful({ ...sentence, plain: words }) &&
      !/^(and|but)\b/i.test(words);
    return test && words && isPlain ? [[test.toLowerCase(), `${capitalise(words)}.`]] : [];
  });
  return branches.length === sentences.length && branches.length > 1 ? branches : undefined;
}

function twoWays(rest: Sentence[], good: string, bad: string, labels: string[]): Branching['results'] | undefined {
  const isGood = new RegExp(`^(?:${good})$`, 'i');
  const branches = branchesOf(rest, `${bad}|${good}`);
  const results = branches?.map(([test, words]): [string, string] => [labels[Number(!isGood.test(test))] ?? '', words]);
  return results?.length === 2 && results[0]?.[0] !== results[1]?.[0] ? results : undefined;
}

const YOU_ARE = "you(?: are|['’]re)";

function test(score: string, rest: Sentence[]): Branching | undefined {
  const results =
    score === 'luck'
      ? twoWays(rest, `${YOU_ARE} lucky`, `${YOU_ARE} unlucky`, ['lucky', 'unlucky'])
      : twoWays(rest, `you succeed|you pass|${YOU_ARE} successful`, `you fail|${YOU_ARE} unsuccessful`, [
          'passed',
          'failed',
        ]);
  return results && { directive: `::test[${score}]{say=""}`, results, isClassic: true };
}

const TOTAL = '(?:you (?:roll|throw|get|score)|(?:it|the (?:total|result|number|roll|score)(?: rolled)?) is)';
const FACES = String.raw`(?:an? )?\d{1,2}(?:(?: ?[-–] ?| to |,? or |, )(?:an? )?\d{1,2}){0,10}(?: or (?:more|higher|over|less|lower|under))?`;

/** The totals that a condition names, of those from `least` to `most`. */
function totalsIn(condition: string, least: number, most: number): number[] {
  const spelt = condition
    .replace(/ or (more|higher|over)/, `-${most}`)
    .replace(/(\d+) or (less|lower|under)/, `${least}-$1`);
  return [...spelt.matchAll(/(\d+)(?:(?: ?[-–] ?| to )(\d+))?/g)].flatMap(([, from, to = from]) =>
    Array.from({ length: Number(to) - Number(from) + 1 }, (_, step) => Number(from) + step).filter(
      (total) => total >= least,
    ),
  );
}

function byTotal(count: number, rest: Sentence[]): Branching | undefined {
  const branches = (branchesOf(rest, `${TOTAL} ${FACES}(?![-–\\d])`) ?? []).map(([condition, words]) => ({
    totals: totalsIn(condition, count, 6 * count),
    words,
  }));
  const all = branches.flatMap(({ totals }) => totals).sort((a, b) => a - b);
  const isWhole = all.length === 5 * count + 1 && all.every((total, at) => total === count + at);
  const isRun = (totals: number[]): boolean =>
    totals.length > 0 && totals.every((total, at) => total - at === totals[0]);
  if (!isWhole || !branches.every(({ totals }) => isRun(totals))) return undefined;
  const results = branches.map(({ totals, words }): [string, string] => [
    [...new Set([totals[0], totals.at(-1)])].join('-'),
    words,
  ]);
  return { directive: `::roll[${count}d6]{say=""}`, results, isClassic: false };
}

function againstScore(count: number, rest: Sentence[]): Branching | undefined {
  const score = /\byour (?:current )?(skill|stamina|luck)\b/i.exec(rest[0]?.plain ?? '')?.[1]?.toLowerCase();
  const yours = `your (?:current )?${score}(?: score)?`;
  const results = twoWays(
    rest,
    `${TOTAL} (?:(?:less|lower) than or equal to|(?:equal to|the same as) or (?:less|lower) than) ${yours}`,
    `${TOTAL} (?:greater|higher|more)(?: than ${yours}|(?=,))`,
    ['yes', 'no'],
  );
  return score && results
    ? { directive: `::roll[${count}d6 <= ${score}]{say=""}`, results, isClassic: true }
    : undefined;
}

const ORDER = `(?:^|[-–—:;] )(?:now,? |you must (?:now )?)?`;
const TEST = new RegExp(`${ORDER}test your (luck|skill)[.:!]?$`, 'i');
const ROLL = new RegExp(
  `${ORDER}(?:roll|throw) (?:(a|one|two|three|four|[1-4]) (?:die|dice)|(?:an? )?([1-4]?)d6)[.:!]?$`,
  'i',
);

/** `rest` is all that follows `order` in its section. */
export function rollAt(order: Sentence, rest: Sentence[]): Branching | undefined {
  if (isDoubtful(order) || hasLink(order)) return undefined;
  const score = TEST.exec(order.plain)?.[1];
  if (score) return test(score.toLowerCase(), rest);
  const dice = ROLL.exec(order.plain);
  const count = Number(numberOf(dice?.[1] ?? dice?.[2] ?? '')) || 1;
  return dice ? (byTotal(count, rest) ?? againstScore(count, rest)) : undefined;
}
