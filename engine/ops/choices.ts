import type { ChooseOp, LinkOp, Offering, Preview } from '../../schema/code.ts';
import type { Expr } from '../../schema/expression.ts';
import type { Inline } from '../../schema/prose.ts';
import type { Value } from '../../schema/value.ts';
import { bind, handlesOn, isInForce, signatureOf } from '../effects.ts';
import { evaluate, evaluateNamed } from '../evaluate.ts';
import { AnswerError } from '../interruptions.ts';
import { chanceOf } from '../preview.ts';
import type { Option, Request } from '../request.ts';
import type { Run } from '../run.ts';
import { type Scope, withLocals } from '../scope.ts';
import { uses } from '../uses.ts';
import { fill } from '../words.ts';
import { givingUp } from './actions.ts';
import { returnFrom } from './flow.ts';
import { runEffect } from './moments.ts';

/** An option, and what taking it does. */
export interface Candidate {
  option: Option;
  usual: boolean;
  decisive?: boolean;
  take(): void;
}

export function previewOf({ label, test, assuming }: Preview, scope: Scope, slots?: Value[]): Option['preview'] {
  const position = { ...scope.position, values: { ...scope.position.values, ...evaluateNamed(assuming, scope) } };
  const then = Object.assign(withLocals(scope, scope.locals), { position });
  return { label, chance: chanceOf(test, then, slots) };
}

/** The journal keeps a question's words with its answer. */
export function recordAnswer(run: Run, asked: { prompt: Inline[] }, text: Inline[], usual: boolean): void {
  const prompt = run.silent ? [] : fill(asked.prompt, run);
  run.record({ kind: 'answer', text, ...(prompt.length > 0 && { prompt }), ...(usual && { usual }) });
}

/** Gives nothing for an option that is hidden. */
export function candidates(
  run: Run,
  offering: Offering,
  scope: Scope,
  take: () => void,
  spent?: Inline[],
): Candidate[] {
  const open = !spent && (!offering.guard || !!evaluate(offering.guard, scope));
  if (!open && offering.hidden) return [];
  const option: Option = { label: run.silent ? [] : fill(offering.label, scope), open };
  if (!run.silent) {
    const why = spent ?? offering.why;
    if (!open && why) option.why = fill(why, scope);
    if (uses('key:preview') && open && offering.preview) option.preview = previewOf(offering.preview, scope);
  }
  const holds = (test: Expr | undefined): boolean => open && !!test && !!evaluate(test, scope);
  return [{ option, usual: holds(offering.usual), decisive: holds(offering.decisive), take }];
}

/** In a book with sums, any question of the story may hide one. */
const isRealDecision = (run: Run, open: Candidate[]): boolean =>
  (open.length > 1 && open.some(({ decisive }) => decisive)) ||
  (uses('key:hasSums') && !!run.book.graph.hasSums && !run.bookkeeping().rule);

export function decide(run: Run, asked: { prompt: Inline[]; pause?: boolean }, all: Candidate[]): Request | undefined {
  const open = all.filter(({ option }) => option.open);
  if (open.length === 0) {
    const message = run.book.say(all.length > 0 ? 'stuckClosed' : 'stuckNoWay');
    const stick = (): undefined => void run.finish({ outcome: 'stuck', message });
    const wayOut = uses('type:action') && givingUp(run, stick);
    return wayOut ? decide(run, asked, [...all, wayOut]) : stick();
  }
  const usual = all.findIndex((candidate) => candidate.usual);
  const answer = run.takeAnswer();
  if (!answer) {
    return {
      kind: 'choice',
      section: run.host.unit,
      prompt: run.silent ? [] : fill(asked.prompt, run),
      options: all.map(({ option }) => option),
      ...(usual >= 0 ? { usual: { choice: usual } } : {}),
      ...(asked.pause || (usual >= 0 && isRealDecision(run, open)) ? { pause: true } : {}),
    };
  }
  const chosen = 'choice' in answer ? all[answer.choice] : undefined;
  if (!chosen?.option.open) throw new AnswerError('refusedChoice');
  const { label, secret, role } = chosen.option;
  if (!role) recordAnswer(run, asked, secret ? [secret] : label, chosen.usual);
  chosen.take();
  return undefined;
}

export function gather(run: Run): void {
  const { frame, host } = run;
  const { unit, at } = frame;
  if (!host.links.some((link) => link.unit === unit && link.at === at)) {
    host.links.push(frame === host ? { unit, at } : { unit, at, locals: { ...frame.locals } });
  }
  frame.at++;
}

function linksGathered(run: Run, onlySums?: boolean): Candidate[] {
  const { frame } = run;
  return frame.links.flatMap(({ unit, at, locals }) => {
    const op = run.book.unit(unit).code[at] as LinkOp;
    if (onlySums && !op.offset) return [];
    const take = (): void => {
      frame.links = [];
      if (locals) run.position.frames.push({ unit, at: op.body, locals, links: [], row: true });
      else frame.at = op.body;
    };
    const found = candidates(run, op, locals ? withLocals(run, locals) : run, take);
    if (found[0] && op.section)
      Object.assign(found[0].option, { to: op.section }, op.secret && { secret: op.answer ?? op.section });
    return found;
  });
}

export const offerLinks = (run: Run): Request | undefined => decide(run, { prompt: [] }, linksGathered(run));

/** A reader may turn to a secret number as soon as the clue is read, so these do not wait for the end of the text. */
export const sumsGathered = (run: Run): Candidate[] => linksGathered(run, true);

/** A row or an effect is over. Links met in an effect's own text are offered now. */
export function done(run: Run): Request | undefined {
  if (run.frame.row) run.position.frames.pop();
  else if (run.frame.links.length > 0) return offerLinks(run);
  else returnFrom(run, run.frame, null);
  return undefined;
}

export function choose(run: Run, op: ChooseOp): Request | undefined {
  const { frame, position } = run;
  const { unit, at } = frame;
  const tried = frame.retry?.asking ? frame.retry.spent : [];
  const all = op.options.flatMap((option, index) => {
    const take = (): void => {
      if (option.once) position.spent[option.once.key] = option.once.until ?? '';
      if (op.retry) frame.retry = { unit, at, locals: { ...frame.locals }, spent: [...tried, index] };
      frame.at = option.body;
    };
    const spent = tried.includes(index) || (option.once && position.spent[option.once.key] !== undefined);
    return candidates(run, option, run, take, spent ? [run.book.say('tried')] : undefined);
  });
  if (uses('key:hasSums')) all.push(...sumsGathered(run));
  return decide(run, op, uses('key:menu') && op.menu ? [...menuItems(run, op.menu), ...all] : all);
}

function menuItems(run: Run, menu: NonNullable<ChooseOp['menu']>): Candidate[] {
  const args = evaluateNamed(menu.args, run);
  return handlesOn(run, signatureOf({ type: 'offer', on: menu.name }))
    .map((handle) => bind(run, handle, args))
    .filter(isInForce)
    .flatMap((effect) =>
      candidates(run, effect.op, effect.scope, () => {
        run.frame.at = menu.after;
        runEffect(run, effect);
      }),
    );
}
