import { plainText } from '../../engine/words.ts';
import type { Ending, Entry } from '../../schema/save.ts';
import type { Say, Word } from '../words.ts';

/** One entry of the journal, or a run of bookkeeping. `at` is its place in the journal. */
export type Passage = { at: number } & ({ entry: Entry } | { bookkeeping: Entry[] });

const isBookkeeping = (entry: Entry): boolean =>
  entry.kind === 'note' || (entry.kind === 'roll' && !!entry.rule) || (entry.kind === 'answer' && !!entry.usual);

/** `turns` are the places of the player's own moves, each of which starts afresh. */
export function passagesOf(journal: Entry[], from: number, turns: number[]): Passage[] {
  const starts = new Set(turns);
  const passages: Passage[] = [];
  for (let at = from; at < journal.length; at++) {
    const entry = journal[at] as Entry;
    // A section that only sends play on has nothing to put under its heading.
    if (entry.kind === 'section' && journal[at + 1]?.kind === 'section') continue;
    const last = starts.has(at) ? undefined : passages.at(-1);
    if (!isBookkeeping(entry)) passages.push({ at, entry });
    else if (last && 'bookkeeping' in last) last.bookkeeping.push(entry);
    else passages.push({ at, bookkeeping: [entry] });
  }
  return passages;
}

/** A run of bookkeeping in a line: its notes, or else its named rolls, or else the answers given for the player. */
export function gistOf(entries: Entry[], say: Say): string {
  const texts = (kind: 'note' | 'answer'): string[] =>
    entries.flatMap((entry) => (entry.kind === kind ? [plainText(entry.text)] : []));
  // By its name alone, a test that failed would read as a thing that happened.
  const rolls = entries.flatMap((entry) =>
    entry.kind === 'roll' && entry.label
      ? [`${entry.label}: ${entry.against ? say(entry.against.passed ? 'passed' : 'failed') : entry.total}`]
      : [],
  );
  return texts('note').join(' ') || rolls.join(' · ') || texts('answer').join(' · ');
}

export const endingWord = ({ outcome }: Ending): Word => (outcome === 'returned' ? 'end' : outcome);
