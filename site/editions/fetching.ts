import { Rulebook } from '../../engine/rulebook.ts';
import type { Unit } from '../../schema/graph.ts';
import type { Library } from '../player/library.ts';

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

/** Does the work again with the sections that it looked for, until there are no more to fetch. */
export async function withSections<Result>(library: Library, work: (book: Rulebook) => Result): Promise<Result> {
  const asked = new Set<string>();
  const unasked = (ids: Iterable<string>): string[] => [...ids].filter((id) => !asked.has(id));
  for (;;) {
    const book = new FetchedSoFar(library.book);
    const result = work(book);
    const missed = unasked(book.missed);
    const wanted = missed.length === 0 && book.searched ? unasked(library.data.code.map(([first]) => first)) : missed;
    if (wanted.length === 0) return result;
    await library.load(wanted);
    for (const id of wanted) asked.add(id);
  }
}
