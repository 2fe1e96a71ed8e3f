import type { Span } from '../../core/diagnostics/source.ts';
import { CURSOR, type Expected } from '../../core/semantics/names/cursor.ts';
import { LAYOUT } from '../../core/source/layout.ts';
import { checkScenarios } from '../open-book.ts';
import { type Extent, lineAt, type Place } from '../place.ts';

export type Expectation = Expected & { span: Span };

const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}', '"': '"' };

/** What would close the brackets and quotes that the text leaves open. */
function closersOf(text: string): string {
  const open: string[] = [];
  for (const character of text) {
    const closer = CLOSERS[character];
    if (character === open.at(-1)) open.pop();
    else if (closer) open.push(closer);
  }
  return open.reverse().join('');
}

/** Asks the checker what could stand in place of `word`, with the rest of its line as `rest` has it. */
export function expectedAt({ book, saved: { file, text } }: Place, word: Extent, rest?: string): Expectation[] {
  const { workspace } = book;
  const after = rest === undefined ? text.slice(word.end) : rest + text.slice(lineAt(text, word.end).end);
  return workspace.draft(file, text.slice(0, word.start) + CURSOR + after, (draft) => {
    if (LAYOUT.scenarios.test(file))
      checkScenarios(
        workspace.sources.sort().scenarios.filter((source) => source.file === file),
        draft,
      );
  }).atCursor;
}

export interface Unfinished {
  /** Where the directive or the line of code begins. */
  from: number;
  /** What it may lack before its closing brackets, such as the rest of a change. */
  inside: string[];
  /** What it may lack after them, such as a header's colon. */
  outside: string[];
}

/** The same, for a line that may be half typed. It is tried as it stands, and then finished in each way in turn. */
export function probe(place: Place, word: Extent, { from, inside, outside }: Unfinished): Expectation[] {
  const closers = closersOf(place.saved.text.slice(from, word.start));
  const endings = [...inside.map((more) => more + closers), closers, ...outside.map((more) => closers + more)];
  for (const rest of [undefined, ...endings]) {
    const found = expectedAt(place, word, rest);
    if (found.length > 0) return found;
  }
  return [];
}
