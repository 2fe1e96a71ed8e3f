import { evaluate } from '../../../engine/evaluate.ts';
import { PlayError } from '../../../engine/interruptions.ts';
import { isQuestion, type Request } from '../../../engine/request.ts';
import { readingScope, type Scope } from '../../../engine/scope.ts';
import { contains, describeQuestion, offeredBy, optionsMeant } from './answers.ts';
import type { Played } from './play.ts';
import type { Expectation, Scenario } from './prepare.ts';

function outcomeOf(request: Request): string {
  if (request.kind !== 'over') return 'waiting';
  return request.ending.outcome === 'returned' && request.ending.result === 'retry' ? 'retry' : request.ending.outcome;
}

function unmet({ written, test, subject }: Expectation, scope: Scope): string[] {
  try {
    if (evaluate(test, scope)) return [];
    return [
      `Expected ${written}${subject ? `, but ${subject.written} is ${JSON.stringify(evaluate(subject.value, scope))}` : ''}.`,
    ];
  } catch (stop) {
    if (!(stop instanceof PlayError)) throw stop;
    return [`Expected ${written}, which cannot be worked out. ${stop.message}`];
  }
}

/** Every way in which play differed from what the scenario expects. `text` is the journal as it reads. */
export function judge(scenario: Scenario, played: Played, text: string): string[] {
  const { spec } = scenario;
  const { request, entered } = played;
  const faults = [...played.faults];
  const outcome = outcomeOf(request);
  const detail =
    request.kind === 'over' ? request.ending.message : isQuestion(request) && `It asks ${describeQuestion(request)}.`;
  const wrong = spec.outcome ? outcome !== spec.outcome : outcome === 'stuck' || outcome === 'error';
  if (wrong && request.kind !== 'roll')
    faults.push(
      `The outcome is "${outcome}"${spec.outcome ? `, not "${spec.outcome}"` : ''}.${detail ? ` ${detail}` : ''}`,
    );

  const scope = { ...readingScope(played.book, played.position), locals: played.locals };
  faults.push(...scenario.expectations.flatMap((expectation) => unmet(expectation, scope)));
  for (const id of scenario.reaches) if (!entered.has(id)) faults.push(`Play never reached ${id}.`);
  for (const id of scenario.avoids) if (entered.has(id)) faults.push(`Play reached ${id}.`);
  for (const words of spec.says ?? []) if (!contains(text, words)) faults.push(`The journal never says "${words}".`);

  const options = isQuestion(request) && ('options' in request || request.actions) ? offeredBy(request) : undefined;
  const isOpen = (words: string | number): boolean =>
    !!options && optionsMeant(options, words).some((index) => options[index]?.open);
  if (!options && (spec.offers || spec.closed)) faults.push('Play is not waiting for a choice.');
  else {
    for (const words of spec.offers ?? [])
      if (!isOpen(words)) faults.push(`"${words}" is not an open option. ${detail}`);
    for (const words of spec.closed ?? []) if (isOpen(words)) faults.push(`"${words}" is an open option.`);
  }
  return faults;
}
