import { expect } from 'vitest';
import {
  type Answer,
  advance,
  type Graph,
  isQuestion,
  type Op,
  type Position,
  Random,
  Rulebook,
  startPosition,
} from '../../compiler/index.ts';
import { randomAnswer } from '../../engine/player.ts';

const STORES = ['gold', 'food'];

/** An event may take more than you have, and leave you with none. */
function spendingAtMostAll(op: Op): Op {
  if (op.op !== 'set' || op.how !== '-=' || op.place.op !== 'state' || !STORES.includes(op.place.name)) return op;
  return { ...op, value: { op: 'builtin', fn: 'min', args: [op.value, op.place] } };
}

/** Without the floors of gold and food, a rule that spent what the party does not have shows as a negative figure. */
export function unclamped(graph: Graph): Rulebook {
  const state = graph.state.map((value) => (STORES.includes(value.name) ? { ...value, min: undefined } : value));
  const sections = graph.sections.map((section) =>
    section.file.startsWith('sections/events/') ? { ...section, code: section.code.map(spendingAtMostAll) } : section,
  );
  return new Rulebook({ ...graph, state, sections });
}

const isDead = ({ entities }: Position, id: unknown) => {
  const { wounds = 0, endurance = 1 } = entities[id as string] ?? {};
  return Number(wounds) >= Number(endurance);
};

/** The arguments that name whoever is about to act. */
const ACTORS: Record<string, string> = { r220c: 'striker' };

function brokenIn(book: Rulebook, position: Position, entered?: string): string | undefined {
  const { gold, food, here, party, hero } = position.values;
  if (Number(gold) < 0) return `gold is ${gold}`;
  if (Number(food) < 0) return `food is ${food}`;
  if (!book.graph.map?.hexes[here as string]) return `the party is at ${here}`;
  const actor = position.frames.at(-1)?.locals[ACTORS[entered ?? ''] ?? ''];
  if (actor && isDead(position, actor)) return 'a dead character strikes';
  // Whoever has just been killed is still in the party while the rule for wounds is dealing with it.
  const dying = position.frames.some(({ unit }) => /^r(221|201b|220c)/.test(unit) || unit === 'death');
  if (!dying && (party as string[]).some((who) => isDead(position, who))) return 'a dead character is in the party';
  return (party as string[]).includes(hero as string) ? undefined : 'the hero has left the party';
}

/** Plays a game at random, looking at the state whenever play enters a section or asks a question. */
export function expectSoundGame(book: Rulebook, seed: string): void {
  const position = startPosition(book);
  const random = new Random(seed);
  const look = (entered?: string) => {
    const broken = brokenIn(book, position, entered);
    if (broken)
      expect.fail(`With the seed "${seed}", ${broken} in ${position.frames.map(({ unit }) => unit).join(' > ')}.`);
  };
  const driver = { silent: true, roll: random.roll.bind(random), entered: look };
  for (let answer: Answer | undefined; !position.over; ) {
    const { request } = advance(book, position, answer, driver);
    look();
    if (isQuestion(request)) answer = randomAnswer(request, random);
  }
  expect(position.over, `the seed "${seed}"`).toEqual({
    outcome: expect.stringMatching(/^(win|loss)$/),
    section: expect.any(String),
  });
}
