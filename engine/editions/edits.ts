import type { ChooseOption } from '../../schema/code.ts';
import type { Position, Save, Snapshot } from '../../schema/save.ts';
import { digest, unitOfOption, unitOutline } from '../outline.ts';
import type { Rulebook } from '../rulebook.ts';
import { plainText } from '../words.ts';
import { bodiesOf, OptionMatch, optionsIn } from './options.ts';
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

  /** The same options, under today's keys. One that has gone stays spent, in case it comes back. */
  spent(shot: Snapshot): Position['spent'] {
    const entries = Object.entries(shot.position.spent).flatMap(([key, until]) => {
      const [unit, label] = [unitOfOption(key), labelOfOption(key)];
      const revision = this.revision(unit, shot);
      const inPlace = revision ? this.options(revision).labelled(label) : [];
      const options = inPlace.length > 0 ? inPlace : this.movedOption(unit, label);
      const found = options.flatMap(({ once }) => (once ? [[once.key, once.until ?? '']] : []));
      return options.length > 0 ? found : [[`${this.renames.name(unit)}:${label}`, until]];
    });
    return Object.fromEntries(entries);
  }

  /** An option that has been cut and pasted into a section that the player has never been in. */
  private movedOption(from: string, label: string): ChooseOption[] {
    const { outline, now } = this.save;
    const old = outline.units[from];
    const body = old && bodiesOf(old)[old.options?.findIndex((option) => option[2] === digest(label)) ?? -1];
    const unseen = body ? this.book.loaded.filter((id) => !now.position.visited[id] && !outline.units[id]) : [];
    const found = unseen.flatMap((id) => {
      const unit = this.book.unit(id);
      return optionsIn(unit).filter(
        (option, index) => plainText(option.label) === label && `${bodiesOf(unitOutline(unit))[index]}` === `${body}`,
      );
    });
    return found.length === 1 ? found : [];
  }
}
