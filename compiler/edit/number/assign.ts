import { Random } from '../../../engine/random.ts';
import { unprintedIn } from '../../../engine/unprinted.ts';
import { walk } from '../../../engine/walk.ts';
import type { Graph, Section } from '../../../schema/graph.ts';
import { secretsOf } from '../../core/flow/secrets.ts';
import type { Numbering } from '../../core/semantics/names/numbers-file.ts';
import { type Chain, numbersIn } from '../../core/semantics/names/sums.ts';
import { ENOUGH_TO_HIDE_AMONG } from '../../output/booklet/order.ts';
import { pageLayout, roomOn } from '../../output/booklet/paper.ts';
import { placeChain } from './chains.ts';
import { Ledger } from './ledger.ts';
import { closeness, type Shuffle, shuffle } from './shuffle.ts';
import { type Survey, survey } from './survey.ts';

export interface Dealing {
  fresh?: boolean;
  seed?: string;
}

/** Sections vary in length, so linked ones are kept further apart than an average spread would need. */
const MARGIN = 1.5;

/** About how many sections two facing pages hold. */
function sectionsToASpread(graph: Graph): number {
  const page = pageLayout(graph.print ?? {});
  const { width, height } = roomOn(page).column;
  const [lettersToALine, linesToASpread] = [
    width / (page.fontSize * 0.43),
    (2 * page.columns * height) / (page.fontSize * 1.25),
  ];
  let lines = graph.sections.length * 3;
  walk(
    graph.sections.map(({ body }) => body),
    (node) => {
      if (node.type === 'paragraph' || node.type === 'instruction') lines += 0.8;
      if (!('children' in node)) return;
      for (const child of node.children) if (typeof child === 'string') lines += child.length / lettersToALine;
    },
  );
  return (graph.sections.length * linesToASpread) / lines;
}

/** A secret takes none of the first numbers, and none next to the section that sets it. */
function discretion(graph: Graph, { partners }: Survey, numbered: string[], apart: number): Shuffle['suits'] {
  // In a shorter book, secrets are printed at the back.
  if (numbered.length < ENOUGH_TO_HIDE_AMONG) return () => true;
  const secrets = secretsOf(graph);
  const first = Math.min(apart, numbered.filter((id) => !secrets.has(id)).length / 2);
  return (id, number, numbers) =>
    (number > first || !secrets.has(id)) &&
    !partners.get(id)?.some((other) => Math.abs((numbers.get(other) ?? -1) - number) === 1);
}

/**
 * Numbers the named sections that have no number yet, or with `fresh` all but the pinned ones and riddles' answers.
 * It moves others only to make a sum true. The graph must have been compiled without its numbering.
 */
export function assignNumbers(
  graph: Graph,
  old: Numbering,
  { fresh = false, seed = graph.book.id }: Dealing = {},
): Numbering {
  const surveyed = survey(graph);
  const { neighbours, answers, chains, onlyConsulted } = surveyed;
  const ledger: Ledger = new Ledger(old.file);
  const { numbers: fixed, owners } = ledger;
  for (const { id, number } of graph.sections) if (/^\d+$/.test(number ?? '')) ledger.fix([[id, Number(number)]]);

  const nameless = graph.sections.filter(({ number, library }) => number === undefined && !library);
  for (const [id, number] of old.pinned) {
    if (!nameless.some((section) => section.id === id))
      ledger.refuse(`"${id}" cannot be pinned: only a section with no number in its heading can be.`);
    if (!ledger.fix([[id, number]])) ledger.refuse(`"${id}" cannot be ${number}, because "${owners.get(number)}" is.`);
  }

  const named = new Set<string>();
  const unprinted = unprintedIn(graph);
  const keepsName = ({ id, parent }: Section): boolean =>
    old.named.has(id) ||
    (!old.numbers.has(id) &&
      (answers.has(id) || onlyConsulted.has(id) || unprinted.has(id) || named.has(parent ?? '')));
  const unpinned = nameless.filter(({ id }) => !fixed.has(id));
  for (const section of unpinned) {
    const { id } = section;
    if (!keepsName(section)) continue;
    if (chains.of(id).size === 1) named.add(id);
    else if (answers.has(id))
      ledger.refuse(
        `a secret's sum needs "${id}" to have a number, but its name is the answer to a riddle.\nLet it lead on to a new section, and use that one for the sum.`,
      );
  }
  const wanting = unpinned.map(({ id }) => id).filter((id) => !named.has(id));
  const apart = Math.ceil(sectionsToASpread(graph) * MARGIN) + 1;
  const suits = discretion(graph, surveyed, [...fixed.keys(), ...wanting], apart);

  for (const id of wanting) {
    const number = answers.has(id) && old.numbers.get(id);
    if (number && !ledger.fix([[id, number]]))
      ledger.refuse(`"${owners.get(number)}" cannot be ${number}, which is "${id}", the answer to a riddle.`);
  }
  for (const chain of chains.all) ledger.follow(chain);
  const unsettled = (): string[] => wanting.filter((id) => !fixed.has(id));
  if (unsettled().includes(graph.start)) ledger.fix(numbersIn(chains.of(graph.start), graph.start, 1));

  const kept = fresh ? new Map<string, number>() : old.numbers;
  const looseChains = (): Chain[] => chains.all.filter((chain) => ![...chain.keys()].some((id) => fixed.has(id)));
  for (const chain of looseChains()) {
    const [id = ''] = chain.keys();
    const placing = numbersIn(chain, id, kept.get(id) ?? 0);
    if (placing.every(([member, number]) => kept.get(member) === number)) ledger.fix(placing);
  }
  const random = new Random(seed);
  const crowding = (id: string, number: number): number =>
    (neighbours.get(id) ?? []).reduce((sum, other) => {
      const theirs = fixed.get(other) ?? kept.get(other);
      return sum + (theirs ? closeness(number, theirs, apart) : 0);
    }, 0);
  const reach = (chain: Chain): number => Math.max(...chain.values()) - Math.min(...chain.values());
  // The longest have the fewest places to choose from.
  for (const chain of looseChains().sort((a, b) => reach(b) - reach(a))) {
    const last = ledger.lastFor(unsettled().length);
    const room = { owners, kept, last, crowding, suits: (id: string, at: number) => suits(id, at, fixed) };
    const placing = placeChain(chain, room, random);
    if (!placing)
      ledger.refuse(`there are no free numbers for the secret in "${[...chain.keys()][0]}". Make its "add" smaller.`);
    ledger.fix(placing);
  }
  for (const id of unsettled()) ledger.fix([[id, kept.get(id) ?? 0]]);

  const all = shuffle({ loose: unsettled(), fixed, neighbours, apart, suits }, random);
  return { ...old, named, numbers: new Map(wanting.map((id) => [id, all.get(id) ?? 0])) };
}
