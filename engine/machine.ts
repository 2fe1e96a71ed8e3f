import type { Op } from '../schema/code.ts';
import type { Entry, Position } from '../schema/save.ts';
import type { Dice } from '../schema/value.ts';
import { canShow, facesOf } from './dice.ts';
import { isEndless } from './endless.ts';
import { evaluate } from './evaluate.ts';
import { placed } from './fault-place.ts';
import { AnswerError, NeedRoll, NeedSection, PlayError } from './interruptions.ts';
import { performWithActions } from './ops/actions.ts';
import { askList, askNumber, askText } from './ops/ask.ts';
import { set, startValues } from './ops/assign.ts';
import { choose, done, gather, offerLinks } from './ops/choices.ts';
import { abandon, arrival, call, go, greet, next, retry, returnOp, todo } from './ops/flow.ts';
import { announce, cancel, install } from './ops/moments.ts';
import { pause } from './ops/pause.ts';
import { roll, rollTable } from './ops/rolls.ts';
import { copyPosition, sweepEntities } from './position.ts';
import { type Answer, isQuestion, type Request } from './request.ts';
import type { Rulebook } from './rulebook.ts';
import { type Driver, Run } from './run.ts';
import { uses } from './uses.ts';
import { fill, fillBlock } from './words.ts';

/** Play that runs this long without reaching the player is stuck. */
export const MAX_OPS_BETWEEN_STOPS = 1_000_000;

/** From this many ops on, and at each doubling, play looks whether it need wait for that limit. */
const FIRST_LOOK = 256;

export interface Progress {
  request: Request;
  /** What happened on the way. */
  entries: Entry[];
}

function narrate(run: Run, op: Extract<Op, { op: 'say' | 'note' }>): void {
  if (uses('key:resumes') && op.op === 'say' && op.resumes) run.resumeParagraph();
  if (op.op === 'note') run.record({ kind: 'note', text: fill(op.text, run), rule: run.rule() });
  else if (op.block.type === 'paragraph') run.write(fill(op.block.children, run), op.join);
  else run.record({ kind: 'text', block: fillBlock(op.block, run) });
}

// biome-ignore lint/suspicious/noConfusingVoidType: most ops never stop play, and so return nothing
function perform(run: Run, op: Op): Request | void {
  const { frame } = run;
  switch (op.op) {
    case 'say':
    case 'note':
      if (!run.silent) narrate(run, op);
      frame.at++;
      return;
    case 'set':
      return set(run, op);
    case 'jump':
      frame.at = op.to;
      return;
    case 'unless':
      frame.at = evaluate(op.test, run) ? frame.at + 1 : op.to;
      return;
    case 'next':
      return uses('op:next') && next(run, op);
    case 'roll':
      return uses('op:roll') && roll(run, op);
    case 'roll-table':
      return uses('op:roll-table') && rollTable(run, op);
    case 'link':
      return gather(run);
    case 'rest':
      return offerLinks(run);
    case 'done':
      return uses('op:done') && done(run);
    case 'go':
      return go(run, op);
    case 'call':
      return uses('op:call') && call(run, op);
    case 'return':
      return uses('op:return') && returnOp(run, op);
    case 'abandon':
      return uses('op:abandon') && abandon(run, op);
    case 'end':
      return run.finish({ outcome: op.outcome });
    case 'todo':
      return uses('op:todo') && todo(run, op);
    case 'choose':
      return uses('op:choose') && choose(run, op);
    case 'pause':
      return uses('op:pause') && pause(run);
    case 'settle':
      delete frame.retry;
      frame.at++;
      return;
    case 'retry':
      return uses('op:retry') && retry(run);
    case 'ask-number':
      return uses('op:ask-number') && askNumber(run, op);
    case 'ask-text':
      return uses('op:ask-text') && askText(run, op);
    case 'ask-list':
      return uses('op:ask-list') && askList(run, op);
    case 'announce':
      return uses('op:announce') && announce(run, op);
    case 'effect':
      return uses('op:effect') && install(run, op);
    case 'cancel':
      return uses('op:cancel') && cancel(run);
    case 'checkpoint':
      frame.at++;
      run.driver.checkpoint?.(run.position, run.entries.length, true);
  }
}

function runUntilStopped(run: Run): Request {
  const { book, position } = run;
  if (position.starting) {
    startValues(run);
    delete position.starting;
  }
  if (run.frame.at < 0) {
    Object.assign(run.frame, arrival(run, run.frame.unit, run.locals));
    greet(run);
  }
  for (let count = 0, look = FIRST_LOOK; !position.over; count++) {
    const looking = count >= look && !run.frame.row;
    if (looking) look = count * 2;
    if (count === MAX_OPS_BETWEEN_STOPS || (looking && isEndless(book, run.frame))) {
      run.finish({ outcome: 'stuck', message: book.say('stuckInLoop') });
      break;
    }
    const { unit, at } = run.frame;
    const op = book.unit(unit).code[at] as Op;
    const request = uses('type:action') && book.hasActions ? performWithActions(run, op, perform) : perform(run, op);
    if (request) return request;
    run.commit();
    run.driver.stepped?.();
  }
  return { kind: 'over', ending: position.over as NonNullable<Position['over']> };
}

function runGuarded(run: Run): Request {
  try {
    return runUntilStopped(run);
  } catch (stop) {
    run.rollBack();
    if (stop instanceof NeedRoll) return { kind: 'roll', ...stop };
    if (stop instanceof NeedSection) return { kind: 'load', section: stop.id };
    if (!(stop instanceof PlayError)) throw stop;
    run.finish({ outcome: 'error', message: placed(run, run.book.say(stop.word, stop.blanks)) });
    return { kind: 'over', ending: run.position.over as NonNullable<Position['over']> };
  }
}

function checkFaces(dice: Dice, faces: number[]): void {
  const { count } = dice;
  if (faces.length !== count || !canShow(dice, faces)) {
    const [min, max] = facesOf(dice);
    throw new AnswerError('refusedFaces', { count, min, max });
  }
}

/**
 * Plays on from the position, changing it in place, until something is needed.
 * With no answer, a position that is waiting gives its request again.
 */
export function advance(book: Rulebook, position: Position, answer?: Answer, driver: Driver = {}): Progress {
  if (answer) {
    const rolling = 'faces' in answer;
    if (position.over) throw new AnswerError('refusedOver');
    if (rolling) {
      const waiting = runGuarded(new Run(book, copyPosition(position), { silent: true }, undefined));
      if (waiting.kind !== 'roll') throw new AnswerError('refusedRoll');
      checkFaces(waiting.dice, answer.faces);
      position.dice.push([...answer.faces]);
    }
  }
  const run = new Run(book, position, driver, answer && 'faces' in answer ? undefined : answer);
  const request = runGuarded(run);
  if (uses('key:kinds') && isQuestion(request)) sweepEntities(book, position);
  return { request, entries: run.entries };
}

/** Like `advance`, but leaves the position as it is and gives a new one. */
export function step(
  book: Rulebook,
  from: Position,
  answer?: Answer,
  driver?: Driver,
): Progress & { position: Position } {
  const position = copyPosition(from);
  return { ...advance(book, position, answer, driver), position };
}
