import type { Span } from '../diagnostics/source.ts';
import type { Statement } from '../parse/syntax.ts';
import type { Outline } from '../semantics/names/sections.ts';
import type { Symbols } from '../semantics/names/symbols.ts';

const OPENING = 'turnto.opening';

/** If any library has an `opening`, adds the section where a game begins: it calls each, then goes to the book's start. */
export function addOpening(start: string, outline: Outline, symbols: Symbols): { opening?: string } {
  const openers = symbols.scopes.bottomUp.filter(({ file }) => file.get('opening'));
  const [first] = openers;
  if (!first || !start) return {};
  const target = (id: string, span: Span) => ({ section: { id, span }, args: [], span });
  const calls = openers.map(({ file }): Statement => {
    const { text, span } = file.at('opening');
    return { kind: 'call', target: target(text, span), span };
  });
  // The start is named from the book's side, by a place that no author wrote.
  const text = { file: '', text: '' };
  const span = { source: text, start: 0, end: 0 };
  const body = [...calls, { kind: 'go', target: target(start, span), leave: false, span } as const];
  const section = {
    ...{ id: OPENING, number: undefined, title: '', words: '', parent: undefined, part: outline.sections.at(-1)?.part },
    ...{ span, text, definitions: undefined, takes: [], library: first.name, unprinted: true },
    parsed: { body: [{ kind: 'rule', aloud: false, body, span } as const], faulty: false },
  };
  symbols.sections.set(OPENING, section);
  outline.sections.push(section);
  return { opening: OPENING };
}
