/** Things that the player may do at any time, beside whatever they are asked. */
import type { Op } from '../../schema/code.ts';
import type { Position } from '../../schema/save.ts';
import { bind, handlesOn, isInForce, signatureOf } from '../effects.ts';
import { AnswerError } from '../interruptions.ts';
import { isQuestion, type Option, type Request } from '../request.ts';
import type { Run } from '../run.ts';
import { type Candidate, candidates } from './choices.ts';
import { runEffect } from './moments.ts';

// biome-ignore lint/suspicious/noConfusingVoidType: most ops never stop play, and so return nothing
type Perform = (run: Run, op: Op) => Request | void;

export const ACTION = signatureOf({ type: 'action', on: '' });

export const ownOption = ({ book }: Run, role: 'goOn' | 'giveUp'): Option => ({
  label: [book.say(role)],
  open: true,
  role,
});

const isActing = ({ frames }: Position): boolean => frames.some(({ action }) => action);
const isOpen = ({ option }: Candidate): boolean => option.open;

/** After such an op, the player has something new to act on. */
const isNews = (op: Op): boolean =>
  op.op === 'say' || op.op === 'note' || op.op === 'effect' || (op.op === 'set' && op.place.op !== 'local');

function actionsOf(run: Run): Candidate[] {
  const { position } = run;
  if (!run.book.hasActions || isActing(position)) return [];
  return handlesOn(run, ACTION)
    .map((handle) => bind(run, handle, {}))
    .filter((effect) => isInForce(effect) && !(effect.op.key && effect.op.key in position.spent))
    .flatMap((effect) =>
      candidates(run, effect.op, effect.scope, () => {
        if (effect.op.key) position.spent[effect.op.key] = '';
        runEffect(run, effect);
        run.frame.action = true;
      }),
    );
}

/** A question with no open answer is still put while an action might open one. This is the way out if none does. */
export const givingUp = (run: Run, take: () => void): Candidate | undefined =>
  actionsOf(run).some(isOpen) ? { option: ownOption(run, 'giveUp'), usual: false, take } : undefined;

function pausesAt(run: Run, op: Op): boolean {
  const { pause } = run.position;
  return pause === 'due' ? (!!op.interruptible || op.op === 'rest') && actionsOf(run).some(isOpen) : !!pause;
}

/** Stands before an op that would move play on without asking anything. */
function stop(run: Run): Request | undefined {
  const answer = run.takeAnswer();
  if (!answer)
    return {
      kind: 'choice',
      section: run.host.unit,
      prompt: [],
      options: [ownOption(run, 'goOn')],
      usual: { choice: 0 },
    };
  if (!('choice' in answer) || answer.choice !== 0) throw new AnswerError('refusedChoice');
  return undefined;
}

/** Runs the op, in a book that has actions: it stops first if need be, and adds the actions to any question. */
export function performWithActions(run: Run, op: Op, perform: Perform): ReturnType<Perform> {
  const { position, answer } = run;
  if (isActing(position)) return perform(run, op);
  const taken = answer && 'action' in answer ? answer.action : undefined;
  if (taken !== undefined) run.takeAnswer();
  const pauses = pausesAt(run, op);
  const stops = pauses && op.interruptible && op.op !== 'choose';
  const request = stops ? stop(run) : perform(run, op);
  const question = request && isQuestion(request) ? request : undefined;
  const actions = question ? actionsOf(run) : [];

  if (taken !== undefined) {
    const chosen = actions[taken];
    if (!chosen || !isOpen(chosen)) throw new AnswerError('refusedAction');
    position.pause = 'held';
    run.record({ kind: 'answer', text: chosen.option.label, action: true });
    chosen.take();
    return undefined;
  }
  if (!question) {
    if (isNews(op)) position.pause = 'due';
    else if (position.pause === 'held') delete position.pause;
    return request;
  }
  if (actions.length > 0) question.actions = actions.map(({ option }) => option);
  if (pauses && question.usual) question.pause = true;
  // A routine question is answered for the player, who has then still had no chance to act.
  if (question.pause || !question.usual) position.pause = 'held';
  return question;
}
