import type { Game } from '../../../../engine/game.ts';
import { sectionName } from '../../../../engine/rulebook.ts';
import { capitalise } from '../../../../engine/words.ts';
import type { Graph } from '../../../../schema/graph.ts';

export const withoutLimits = (graph: Graph): Graph => ({
  ...graph,
  state: graph.state.map(({ min, max, atMin, atMax, ...value }) => value),
  kinds: graph.kinds.map(({ id, fields }) => ({ id, fields: fields.map(({ min, max, ...field }) => field) })),
});

/** Every number in a game, by where it is kept. */
function numbersIn({ book, position }: Game): Map<string, { label: string; amount: number }> {
  const numbers = new Map<string, { label: string; amount: number }>();
  const add = (key: string, label: string, amount: unknown): void => {
    if (typeof amount === 'number') numbers.set(key, { label, amount });
  };
  for (const { name, label } of book.graph.state) add(name, capitalise(label), position.values[name]);
  for (const [id, record] of Object.entries({ ...position.entities, ...position.hexes })) {
    const kind = String(record.$kind ?? 'hex');
    for (const { name, label, start } of book.kinds.get(kind)?.values() ?? []) {
      add(`${id} ${name}`, `The ${label} of ${record.name ?? `a ${kind}`}`, record[name] ?? start);
    }
  }
  return numbers;
}

/** Games that have run an author's statements: within the book's limits, with no limits, and with neither. */
interface Runs {
  kept: Game;
  wanted: Game;
  untouched: Game;
}

/** Says where the book's limits keep the statements from doing as they read. */
export function limitsMet({ kept, wanted, untouched }: Runs): string[] {
  const visits = ({ journal }: Game): string[] =>
    journal.flatMap((entry) => (entry.kind === 'section' ? entry.id : []));
  for (const { label, atMin, atMax } of kept.book.graph.state) {
    const section = [atMin, atMax].find((id) => id && visits(kept).includes(id) && !visits(wanted).includes(id));
    if (section)
      return [
        `${capitalise(label)} reaches its limit, so play goes to ${sectionName(kept.book.section(section))} instead.`,
      ];
  }
  const [have, had] = [numbersIn(kept), numbersIn(untouched)];
  return [...numbersIn(wanted)].flatMap(([key, { label, amount }]) => {
    const held = have.get(key)?.amount ?? amount;
    const limit = held < amount ? 'most' : 'least';
    return held === amount || had.get(key)?.amount === amount
      ? []
      : `${label} will be ${held}, not ${amount}: that is the ${limit} it can be.`;
  });
}
