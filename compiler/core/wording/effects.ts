import type { EffectOp } from '../../../schema/code.ts';
import type { Expr } from '../../../schema/expression.ts';
import type { Inline } from '../../../schema/prose.ts';
import { msg } from '../language/message.ts';
import type { HookSymbol } from '../semantics/names/symbol-types.ts';
import { testWords } from './conditions.ts';
import { nounFor } from './nouns.ts';
import { constantOf, type Wording } from './wording.ts';

function timesWords(count: Expr, { unit, label }: HookSymbol, wording: Wording): string {
  const noun = nounFor(count, wording);
  return unit ? `${noun} ${unit}${noun === '1' ? '' : 's'}` : `${label} has come ${noun} times`;
}

function everyTime({ label, unit }: HookSymbol): string {
  if (/\b(each|every)\b/.test(label)) return `at ${label}`;
  if (/^an? /.test(label)) return label.replace(/^an? /, 'at every ');
  return unit ? `every ${unit}, at ${label}` : `every time, at ${label}`;
}

/** Where, when and for how long an effect holds. */
function termsWords(op: EffectOp, wording: Wording): string {
  const terms: string[] = [];
  if (op.hex)
    terms.push(
      op.hex.op === 'state' && op.hex.name === wording.symbols.map?.party
        ? 'in this hex'
        : `in ${nounFor(op.hex, wording)}`,
    );
  const moment = op.expires && wording.symbols.hooks.moment.get(op.expires.moment);
  if (op.expires && moment) {
    const { count } = op.expires;
    terms.push(
      constantOf(count, wording) === 1
        ? `until ${moment.label}`
        : `${moment.unit ? 'for' : 'until'} ${timesWords(count, moment, wording)}`,
    );
  }
  if (op.until) terms.push(`until ${testWords(op.until, wording)}`);
  if (op.guard) terms.push(`${op.once ? 'when' : 'if'} ${testWords(op.guard, wording)}`);
  return terms.map((term, index) => (index === 0 && op.hex ? ` ${term}` : `, ${term}`)).join('');
}

/** What leads in to the text of a thing done at any time. */
export function actionWords(op: EffectOp, label: Inline[], wording: Wording): Inline[] {
  const terms = termsWords({ ...op, once: false }, wording);
  return wording.language.prose(
    msg(`any-time${op.always ? '' : '-gained'}${op.once ? '-once' : ''}`, { terms, label }),
  );
}

/** For a modifier, the whole instruction. For a trigger or a menu item, what leads in to its text. */
export function effectWords(op: EffectOp, hook: HookSymbol, label: Inline[], wording: Wording): Inline[] {
  const terms = termsWords(op, wording);
  if (op.type === 'offer')
    return [
      `${op.always ? '' : 'from now on, '}you may ${op.once ? 'once ' : ''}choose “`,
      ...label,
      `” as one of ${hook.label}${terms}`,
    ];
  if (op.type === 'trigger') {
    const delay =
      op.after &&
      (hook.unit ? `${timesWords(op.after, hook, wording)} from now` : `once ${timesWords(op.after, hook, wording)}`);
    if (op.once)
      return [
        delay ? `${delay}${hook.unit ? `, at ${hook.label}` : ''}${terms}` : `just once, at ${hook.label}${terms}`,
      ];
    return [
      `${delay ? `starting ${delay}, ` : op.always || op.expires ? '' : 'from now on, '}${everyTime(hook)}${terms}`,
    ];
  }
  const known = op.amount && constantOf(op.amount, wording);
  const taken = typeof known === 'number' && known < 0;
  const amount = typeof known === 'number' ? Math.abs(known) : op.amount && nounFor(op.amount, wording);
  const rolls = op.once ? 'your next roll' : 'every roll';
  return [`${taken ? `subtract ${amount} from` : `add ${amount} to`} ${rolls} for ${hook.label.toLowerCase()}${terms}`];
}
