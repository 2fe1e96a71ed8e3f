/** Carries a saved game into this edition. That is rare, so it loads only when it is needed. */
import { type CarriedOver, carryOver, type Earlier } from '../../engine/editions/carry-over.ts';
import { noticesOf } from '../../engine/editions/notices.ts';
import { Rulebook } from '../../engine/rulebook.ts';
import { SaveError, type SaveFault } from '../../engine/saves.ts';
import type { Unit } from '../../schema/graph.ts';
import type { StoredSave } from '../../schema/save.ts';
import { provide } from '../book-data.ts';
import type { Library } from '../player/library.ts';
import { speaker } from '../words.ts';

/** The book as far as it has been fetched. It notes what was looked for, since that may only be missing as yet. */
class FetchedSoFar extends Rulebook {
  readonly missed = new Set<string>();
  searched = false;

  constructor(private readonly real: Rulebook) {
    super(real.graph);
  }

  override get loaded(): string[] {
    this.searched = true;
    return this.real.loaded;
  }

  override find(id: string): Unit | undefined {
    const unit = this.real.find(id);
    if (!unit) this.missed.add(id);
    return unit;
  }
}

/** This script has a `SaveError` class of its own, so a refusal goes back as data. */
type Outcome<Step> = (CarriedOver<Step> & { notices: string[] }) | { fault: SaveFault; book: string };

function attempt<Step extends Earlier>(
  book: Rulebook,
  library: Library,
  save: StoredSave,
  steps: Step[],
): Outcome<Step> {
  try {
    const carried = carryOver(book, save, steps);
    return { ...carried, notices: noticesOf(carried.changes, speaker(library.data.words)) };
  } catch (error) {
    return error instanceof SaveError ? error : { fault: 'damaged', book: '' };
  }
}

/** Tries again with the sections that the last try looked for, until there are no more to fetch. */
export async function carry<Step extends Earlier>(
  library: Library,
  save: StoredSave,
  steps: Step[],
): Promise<Outcome<Step>> {
  const asked = new Set<string>();
  const unasked = (ids: Iterable<string>): string[] => [...ids].filter((id) => !asked.has(id));
  for (;;) {
    const book = new FetchedSoFar(library.book);
    const outcome = attempt(book, library, save, steps);
    const missed = unasked(book.missed);
    const wanted = missed.length === 0 && book.searched ? unasked(library.data.code.map(([first]) => first)) : missed;
    if (wanted.length === 0) return outcome;
    await library.load(wanted);
    for (const id of wanted) asked.add(id);
  }
}

provide(carry);
