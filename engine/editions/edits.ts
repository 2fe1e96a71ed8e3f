import type { Position, Save, Snapshot } from '../../schema/save.ts';
import { unitOfOption } from '../outline.ts';
import type { Rulebook } from '../rulebook.ts';
import { OptionMatch } from './options.ts';
import { Renames } from './renames.ts';
import { Revision } from './revision.ts';

const labelOfOption = (key: string): string => key.slice(unitOfOption(key).length + 1);

/** What has been done to the book since a save was made, as far as the save can tell. */
export class Edits {
  readonly renames: Renames;
  private readonly revisions = new Map<string, Revision | undefined>();
  private readonly matches = new Map<Revision, OptionMatch>();

  constructor(
    readonly book: Rulebook,
    readonly save: Save,
  ) {
    this.renames = new Renames(book, save);
  }

  /** `id` is the unit's in the snapshot. Gives nothing if it has gone. */
  revision(id: string, { hashes }: Pick<Snapshot, 'hashes'>): Revision | undefined {
    const key = `${hashes[id]} ${id}`;
    if (!this.revisions.has(key)) {
      const today = this.renames.find(id);
      const outline = this.save.outline.units[id];
      this.revisions.set(
        key,
        today ? new Revision(today, this.book.unit(today), hashes[id], outline, this.renames.any) : undefined,
      );
    }
    return this.revisions.get(key);
  }

  options(revision: Revision): OptionMatch {
    const { now, checkpoints } = this.save;
    const spent = new Set([now, ...checkpoints].flatMap(({ position }) => Object.keys(position.spent)));
    const own = [...spent].filter((key) => this.renames.find(unitOfOption(key)) === revision.id);
    const match = this.matches.get(revision) ?? new OptionMatch(revision, own.map(labelOfOption));
    this.matches.set(revision, match);
    return match;
  }

  /** The same options, under today's keys. */
  spent(shot: Snapshot): Position['spent'] {
    const options = Object.keys(shot.position.spent).flatMap((key) => {
      const revision = this.revision(unitOfOption(key), shot);
      return revision ? this.options(revision).labelled(labelOfOption(key)) : [];
    });
    return Object.fromEntries(options.flatMap(({ once }) => (once ? [[once.key, once.until ?? '']] : [])));
  }
}
