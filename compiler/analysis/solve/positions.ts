import type { Graph } from '../../../schema/graph.ts';
import type { Frame, Position, Values } from '../../../schema/save.ts';
import type { Value } from '../../../schema/value.ts';

type PackedFrame = [string, number, [string, number, Values?][], Values, Partial<Frame>];
type Packed = [Value[], PackedFrame[], Partial<Position>];

const isEmpty = (piece: unknown): boolean => {
  for (const _ in piece as object) return false;
  return true;
};

const inOrder = <Held>(record: Record<string, Held>): Record<string, Held> => {
  const entries = Object.entries(record);
  return entries.length > 1 ? Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1))) : record;
};

const eachInOrder = (records: Record<string, Values>): Record<string, Values> =>
  inOrder(Object.fromEntries(Object.entries(records).map(([id, record]) => [id, inOrder(record)])));

/** Writes positions short, and alike whatever the order in which their parts came about. */
export class Packer {
  private readonly names: string[];

  constructor(graph: Graph) {
    this.names = graph.state.map(({ name }) => name);
  }

  pack({ values, frames, entities, hexes, effects, visited, spent, dice, starting, pause }: Position): string {
    const rest: Partial<Position> = {};
    if (!isEmpty(entities)) rest.entities = eachInOrder(entities);
    if (!isEmpty(hexes)) rest.hexes = eachInOrder(hexes);
    if (!isEmpty(visited)) rest.visited = visited;
    if (!isEmpty(spent)) rest.spent = inOrder(spent);
    if (effects.length > 0) rest.effects = effects;
    if (dice.length > 0) rest.dice = dice;
    if (starting) rest.starting = true;
    if (pause) rest.pause = pause;
    // Values get their starts in order, so those that have one are always the first so many.
    const started = starting ? this.names.filter((name) => Object.hasOwn(values, name)) : this.names;
    const packed: Packed = [
      started.map((name) => values[name] as Value),
      frames.map(({ unit, at, links, locals, ...more }) => [
        unit,
        at,
        links.map((link) => (link.locals ? [link.unit, link.at, link.locals] : [link.unit, link.at])),
        inOrder(locals),
        more,
      ]),
      rest,
    ];
    return JSON.stringify(packed);
  }

  unpack(text: string): Position {
    const [held, frames, rest] = JSON.parse(text) as Packed;
    const values: Values = {};
    for (const [index, value] of held.entries()) values[this.names[index] as string] = value;
    return {
      values,
      entities: rest.entities ?? {},
      hexes: rest.hexes ?? {},
      frames: frames.map(([unit, at, links, locals, more]) => ({
        unit,
        at,
        locals,
        links: links.map(([unit, at, locals]) => (locals ? { unit, at, locals } : { unit, at })),
        ...more,
      })),
      effects: rest.effects ?? [],
      visited: rest.visited ?? {},
      spent: rest.spent ?? {},
      dice: rest.dice ?? [],
      ...(rest.starting ? { starting: true } : {}),
      ...(rest.pause ? { pause: rest.pause } : {}),
    };
  }
}
