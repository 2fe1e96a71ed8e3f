import { eachNode } from '../../../engine/each-node.ts';
import { Random } from '../../../engine/random.ts';
import { unprintedIn } from '../../../engine/unprinted.ts';
import type { Graph, Section } from '../../../schema/graph.ts';
import type { Numbering } from '../../core/semantics/names/numbers-file.ts';
import { Failure } from '../../host/failure.ts';
import { pageLayout, roomOn } from '../../output/booklet/paper.ts';
import { shuffle } from './shuffle.ts';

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
  eachNode(
    graph.sections.map(({ body }) => body),
    ({ type, children }) => {
      if (type === 'paragraph' || type === 'instruction') lines += 0.8;
      if (!Array.isArray(children)) return;
      for (const child of children) if (typeof child === 'string') lines += child.length / lettersToALine;
    },
  );
  return (graph.sections.length * linesToASpread) / lines;
}

function survey(graph: Graph): { links: [string, string][]; secret: Set<unknown>; onlyConsulted: Set<unknown> } {
  const links: [string, string][] = [];
  const [secret, consulted] = [new Set<unknown>(), new Set<unknown>()];
  const entered = new Set<unknown>([graph.start, ...graph.state.flatMap(({ atMin, atMax }) => [atMin, atMax])]);
  for (const unit of [...graph.sections, ...graph.tables, ...graph.parts]) {
    eachNode(unit, (node) => {
      if (node.op === 'link' && node.secret) secret.add(node.section);
      if (node.op) entered.add(node.section);
      if (node.type !== 'ref') return;
      (node.kind === 'see' ? consulted : entered).add(node.to);
      if (node.kind !== 'see' && 'line' in unit) links.push([unit.id, node.to as string]);
    });
  }
  return { links, secret, onlyConsulted: new Set([...consulted].filter((id) => !entered.has(id))) };
}

/**
 * Numbers the named sections that have no number yet, or with `fresh` all but the pinned ones and riddles' answers.
 * The graph must have been compiled without its numbering.
 */
export function assignNumbers(
  graph: Graph,
  old: Numbering,
  { fresh = false, seed = graph.book.id }: Dealing = {},
): Numbering {
  const impossible = (why: string): Failure => new Failure(`${old.file}: ${why}`);
  const { links, secret, onlyConsulted } = survey(graph);
  const fixed = new Map<string, number>();
  const owners = new Map<number, string>();
  const fix = (id: string, number: number | undefined): boolean => {
    if (number === undefined || owners.has(number)) return false;
    fixed.set(id, number);
    owners.set(number, id);
    return true;
  };
  for (const { id, number } of graph.sections) if (/^\d+$/.test(number ?? '')) fix(id, Number(number));

  const nameless = graph.sections.filter(({ number }) => number === undefined);
  for (const [id, number] of old.pinned) {
    if (!nameless.some((section) => section.id === id)) {
      throw impossible(`"${id}" cannot be pinned: only a section with no number in its heading can be.`);
    }
    if (!fix(id, number)) throw impossible(`"${id}" cannot be ${number}, because "${owners.get(number)}" is.`);
  }

  const named = new Set<string>();
  const unprinted = unprintedIn(graph);
  const keepsName = ({ id, parent }: Section): boolean =>
    old.named.has(id) ||
    (!old.numbers.has(id) && (secret.has(id) || onlyConsulted.has(id) || unprinted.has(id) || named.has(parent ?? '')));
  const unpinned = nameless.filter(({ id }) => !fixed.has(id));
  for (const section of unpinned) if (keepsName(section)) named.add(section.id);
  const wanting = unpinned.map(({ id }) => id).filter((id) => !named.has(id));

  for (const id of wanting.filter((one) => secret.has(one))) {
    const number = old.numbers.get(id) as number;
    if (fix(id, number)) continue;
    throw impossible(`"${owners.get(number)}" cannot be ${number}, which is "${id}", the answer to a riddle.`);
  }
  if (wanting.includes(graph.start) && !fixed.has(graph.start)) fix(graph.start, 1);
  if (!fresh) for (const id of wanting) if (!fixed.has(id)) fix(id, old.numbers.get(id));

  const loose = wanting.filter((id) => !fixed.has(id));
  const apart = Math.ceil(sectionsToASpread(graph) * MARGIN) + 1;
  const all = shuffle({ loose, fixed, links, apart }, new Random(seed));
  return { ...old, named, numbers: new Map(wanting.map((id) => [id, all.get(id) as number])) };
}
