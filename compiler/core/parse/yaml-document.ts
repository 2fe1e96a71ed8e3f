import type { Document } from 'yaml';
import type { Diagnostics } from '../diagnostics/diagnostics.ts';
import { type Source, spanOf } from '../diagnostics/source.ts';
import { retypedHint, syntaxHint } from './yaml-messages.ts';
import { findRepair, type Misfits } from './yaml-repairs.ts';
import { compose } from './yaml-syntax.ts';

const lineAround = (text: string, at: number): string =>
  text.slice(text.lastIndexOf('\n', at - 1) + 1, at + 200).split('\n', 1)[0] ?? '';

/** Reports the first fault of syntax, at the line that caused it. */
export function readDocument(source: Source, misfits: Misfits, diagnostics: Diagnostics): Document | undefined {
  const { text } = source;
  const result = compose(text);
  if (!result) return undefined;
  if (!('document' in result)) {
    const { offset, message, hint } = result;
    diagnostics.report('over-limit', spanOf(source, Math.max(0, offset - 1), offset), message, hint);
    return undefined;
  }
  const { document, fault } = result;
  if (!fault) return document;
  const retyped = retypedHint(lineAround(text, fault.pos[0]));
  const repair =
    retyped || ['MULTIPLE_DOCS', 'DUPLICATE_KEY'].includes(fault.code) ? undefined : findRepair(text, fault, misfits);
  if (repair) {
    const lines = text.split('\n', repair.line + 1);
    const end = lines.join('\n').length;
    const start = end - (lines.at(-1)?.length ?? 0) + repair.column;
    diagnostics.report('schema', spanOf(source, start, end), repair.message, repair.hint);
  } else {
    const message = `This is not valid YAML: ${fault.message}.`;
    diagnostics.report('schema', spanOf(source, ...fault.pos), message, retyped ?? syntaxHint(fault.code));
  }
  return undefined;
}
