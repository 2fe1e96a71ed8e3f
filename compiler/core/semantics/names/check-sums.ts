import type { Span } from '../../diagnostics/source.ts';
import { figure } from '../../limits.ts';
import { Chains, type Clash, HIGHEST_NUMBER, isInRange, numbersIn, type Sum } from './sums.ts';
import type { Symbols } from './symbols.ts';

type Fault = [message: string, hint: string];

const isWhole = (number: string): boolean => /^\d+$/.test(number);
const worked = (number: number, add: number): string =>
  `${number} ${add < 0 ? '-' : '+'} ${Math.abs(add)} is ${number + add}`;

function clashWords({ from, to, add }: Sum, clash: Clash): Fault {
  if (from === to) return ['This secret leads to its own section.', 'Give it a section of its own to lead to.'];
  if ('distance' in clash)
    return [
      `This adds ${add} to get from "${from}" to "${to}", but by the other secrets that takes ${clash.distance}.`,
      `Write add=${clash.distance}, or lead to a new section that goes on with ::go[${to}].`,
    ];
  return [
    `This and the other secrets would give "${clash.twins[0]}" and "${clash.twins[1]}" the same number.`,
    `Change one amount, or lead to a new section that goes on with ::go[${to}].`,
  ];
}

/** What no numbering can mend: the sum contradicts the others, or the numbers that are written in headings. */
function impossibility(sum: Sum, chains: Chains, { sections }: Symbols): Fault | undefined {
  const odd = [sum.from, sum.to].find((id) => !isWhole(sections.get(id)?.number ?? '1'));
  if (odd)
    return [
      `A reader cannot do a sum with "${sections.get(odd)?.number}", which is not a plain number.`,
      'Give that section a plain number, or a name for "turnto number" to number.',
    ];
  const clash = chains.tie(sum);
  if (clash) return clashWords(sum, clash);
  const chain = chains.of(sum.from);
  const own = [sum.from, ...chain.keys()].find((id) => sections.get(id)?.number === id);
  const [lowest = sum.from] = [...chain].sort(([, a], [, b]) => a - b)[0] ?? [];
  const numbers = own ? numbersIn(chain, own, Number(own)) : numbersIn(chain, lowest, 1);
  const beyond = numbers.find(([, number]) => !isInRange(number));
  return (
    beyond && [
      `This sum would give "${beyond[0]}" the number ${beyond[1]}, and numbers run from 1 to ${figure(HIGHEST_NUMBER)}.`,
      'Change the amount, and the clue that gives it.',
    ]
  );
}

function wrongness({ from, to, add }: Sum, { sections }: Symbols): Fault | undefined {
  const [start, end] = [sections.get(from)?.number, sections.get(to)?.number];
  if (!start || !end || Number(start) + add === Number(end)) return undefined;
  const reword = `write add=${Number(end) - Number(start)} and change the clue`;
  return [
    `${worked(Number(start), add)}, but ${end === to ? 'this leads to' : `"${to}" has the number`} ${end}.`,
    start === from && end === to
      ? `Renumber one of the two sections, or ${reword}.`
      : `Run "turnto number" to make it true. If the numbers are pinned, unpin one first, or ${reword}.`,
  ];
}

/** Runs once the sections have their numbers. */
export function checkSums(sums: (Sum & { span: Span })[], symbols: Symbols): void {
  const { diagnostics, sections } = symbols;
  const chains = new Chains();
  for (const sum of sums) {
    const fault = impossibility(sum, chains, symbols) ?? wrongness(sum, symbols);
    const nameless = [sum.to, sum.from].find((id) => !sections.get(id)?.number);
    if (fault) diagnostics.report('wrong-sum', sum.span, ...fault);
    else if (nameless)
      diagnostics.report(
        'unnumbered-secret',
        sum.span,
        `No reader can work this secret out yet, because "${nameless}" has no number.`,
        'Run "turnto number". It numbers the sections so that the sum comes true.',
      );
  }
}
