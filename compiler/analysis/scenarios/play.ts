import { canShow, notationOf } from '../../../engine/dice.ts';
import { advance } from '../../../engine/machine.ts';
import { startPosition } from '../../../engine/position.ts';
import { Random } from '../../../engine/random.ts';
import { isQuestion, isStop, type Request } from '../../../engine/request.ts';
import { Rulebook } from '../../../engine/rulebook.ts';
import type { Driver } from '../../../engine/run.ts';
import type { Graph } from '../../../schema/graph.ts';
import type { Entry, Frame, Position, Values } from '../../../schema/save.ts';
import { answerFor, describeQuestion } from './answers.ts';
import { HARNESS, type Scenario } from './prepare.ts';

const MOST_ANSWERS = 10_000;

export interface Played {
  book: Rulebook;
  position: Position;
  /** The setup's locals, and `result`. */
  locals: Values;
  request: Request;
  journal: Entry[];
  entered: Set<string>;
  /** Ways in which the dice or the answers did not fit. */
  faults: string[];
}

/** A skipped section keeps its code, for any effect in it that holds always, and gains a `return` at the end. */
function rulebookFor(graph: Graph, { harness, skip }: Scenario): Rulebook {
  const book = new Rulebook(graph);
  book.add([
    harness,
    ...skip.map((id) => ({
      ...book.section(id),
      quiet: true,
      code: [...book.section(id).code, { op: 'return' as const }],
    })),
  ]);
  return book;
}

/** `watcher` hears of each section entered and each row rolled. */
export function playScenario(
  graph: Graph,
  scenario: Scenario,
  watcher: Pick<Driver, 'entered' | 'landed'> = {},
): Played {
  const { spec, skip } = scenario;
  const book = rulebookFor(graph, scenario);
  const position = startPosition(book, { section: HARNESS, called: true });
  const [faces, answers] = [[...(spec.dice ?? [])], [...(spec.answers ?? [])]];
  const random = new Random(String(spec.seed ?? 'setup'));
  const played: Omit<Played, 'request'> = { book, position, locals: {}, journal: [], entered: new Set(), faults: [] };
  let begins: number | undefined;
  const driver: Driver = {
    ...watcher,
    seed: String(spec.seed ?? ''),
    roll(dice) {
      if (begins === undefined) return random.roll(dice);
      if (faces.length < dice.count && spec.seed === undefined) return undefined;
      if (!canShow(dice, faces.slice(0, dice.count))) return undefined;
      return random.roll(dice).map((face) => faces.shift() ?? face);
    },
    entered(id) {
      if (begins === undefined) return;
      played.entered.add(id);
      if (skip.includes(id)) (position.frames.at(-1) as Frame).at = book.section(id).code.length - 1;
      else watcher.entered?.(id);
    },
    checkpoint({ frames }, entries, explicit) {
      if (!explicit || frames.length > 1 || begins !== undefined) return;
      begins = played.journal.length + entries;
      played.locals = (frames[0] as Frame).locals;
      // The setup's entities must outlast a `leave`, for the expectations to read.
      book.holders.push(HARNESS);
      position.values[HARNESS] = Object.values(played.locals);
    },
  };
  let request: Request;
  for (let answer: Parameters<typeof advance>[2], count = 0; ; count++) {
    const progress = advance(book, position, answer, driver);
    played.journal.push(...progress.entries);
    request = progress.request;
    if (!isQuestion(request) || count === MOST_ANSWERS) break;
    answer = answers[0] === undefined ? undefined : answerFor(request, answers[0]);
    if (answer) answers.shift();
    else if (request.pause && !isStop(request) && answers.length === 0 && spec.outcome === 'waiting') break;
    else answer = request.usual;
    if (!answer) break;
  }

  const { faults } = played;
  if (request.kind === 'roll')
    faults.push(
      faces.length < request.dice.count
        ? `The dice ran out: play needs ${notationOf(request.dice)} next.`
        : `The next dice, ${faces.slice(0, request.dice.count).join(', ')}, are not faces of ${notationOf(request.dice)}.`,
    );
  else if (answers.length > 0)
    faults.push(
      `The answer ${JSON.stringify(answers[0])} was never used.${isQuestion(request) ? ` It does not fit ${describeQuestion(request)}.` : ''}`,
    );
  else if (faces.length > 0) faults.push(`These dice were never rolled: ${faces.join(', ')}.`);
  return { ...played, request, journal: played.journal.slice(begins) };
}
