import { inSeries } from '../../engine/words.ts';
import type { Offering, Preview } from '../../schema/code.ts';
import type { Inline } from '../../schema/prose.ts';
import { expect, expectSteady } from '../check/expression.ts';
import { FLAG } from '../check/types.ts';
import type { Clause } from '../parse/syntax.ts';
import { namedBy } from '../wording/nouns.ts';
import { testWords } from '../wording/tests.ts';
import { type Context, fault } from './context.ts';
import { template } from './inlines.ts';

export type Clauses = Partial<Record<string, Clause>>;

export const OFFERING_CLAUSES = ['if', 'hidden', 'why', 'usual', 'preview'];

/** The clauses by word. `subject` is what they stand on, for the message. */
export function clausesOf(written: Clause[], allowed: string[], subject: string, cx: Context): Clauses {
  const clauses: Clauses = {};
  for (const clause of written) {
    const { word, span } = clause;
    if (!allowed.includes(word))
      fault(cx, 'bad-rule', span, `${subject} cannot have "${word}".`, `It takes ${inSeries(allowed)}.`);
    else if (clauses[word])
      fault(cx, 'bad-rule', span, `"${word}" is given twice.`, 'Keep one. Join two tests with "and".');
    else clauses[word] = clause;
  }
  return clauses;
}

export function previewIn({ preview }: Clauses, cx: Context): { preview?: Preview } {
  if (!preview?.value) return {};
  const label = (preview.text?.parts ?? []).filter((part) => typeof part === 'string').join('');
  return { preview: { label, test: expect(preview.value, cx.env, FLAG) } };
}

/** What a link, an option and a menu item have in common. */
export function offeringOf(label: Inline[], clauses: Clauses, cx: Context): Offering {
  const offering: Offering = { label, ...previewIn(clauses, cx) };
  const { why, usual } = clauses;
  if (clauses.if?.value) offering.guard = expectSteady(clauses.if.value, cx.env, FLAG);
  if (clauses.hidden) offering.hidden = true;
  if (why?.text) offering.why = template(why.text, cx).play;
  else if (offering.guard && !offering.hidden && !namedBy(offering.guard, cx.env.symbols)?.symbol.hidden)
    offering.why = [`Only if ${testWords(offering.guard, cx.wording)}.`];
  if (usual) offering.usual = usual.value ? expectSteady(usual.value, cx.env, FLAG) : { op: 'value', value: true };
  return offering;
}

export const guardWords = ({ guard }: Pick<Offering, 'guard'>, cx: Context): Inline[] =>
  guard ? [`only if ${testWords(guard, cx.wording)}`] : [];

/** Terms that follow a choice in print, in brackets. */
export function aside(notes: Inline[][]): Inline[] {
  const children = notes
    .filter((note) => note.length > 0)
    .flatMap((note, index) => (index > 0 ? ['; ', ...note] : note));
  return children.length > 0 ? [' ', { type: 'condition', children: ['(', ...children, ')'] }] : [];
}
