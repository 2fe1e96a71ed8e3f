import type { Save, Snapshot, StoredSave } from '../../schema/save.ts';
import { outlineOf } from '../outline.ts';
import type { Rulebook } from '../rulebook.ts';
import { CarriedSnapshot } from './carried.ts';
import type { Change } from './changes.ts';
import { Edits } from './edits.ts';
import { migrate } from './migrate.ts';
import { carriedInPlace, Resumer } from './resume.ts';

/** An earlier point of the same game, to undo to. */
export type Earlier = Pick<Save, 'now' | 'checkpoints'>;

export interface CarriedOver<Step> {
  save: Save;
  steps: Step[];
  changes: Change[];
}

/** A checkpoint that cannot be kept gives way to `now`, so that the next edit costs no more than the play from here. */
function checkpointsFor(checkpoint: CarriedSnapshot | undefined, now: Snapshot, holds: boolean): Snapshot[] {
  const before = checkpoint?.saved.before?.flatMap((frame) => {
    const found = checkpoint.finder.find(frame) ?? checkpoint.finder.atHead(frame);
    return found ? [found] : [];
  });
  const kept = (holds && checkpoint && carriedInPlace(checkpoint)) || now;
  return kept.position.over ? [] : [{ ...kept, ...(before ? { before } : {}) }];
}

/**
 * The save as it would be in today's book, with what it has lost, and those of the `steps` that can still be undone to.
 * Nothing that is given is changed. Throws a `SaveError` for a save that is damaged.
 */
export function carryOver<Step extends Earlier>(
  book: Rulebook,
  stored: StoredSave,
  steps: Step[] = [],
): CarriedOver<Step> {
  const save = migrate(stored);
  const edits = new Edits(book, save);
  const resumer = new Resumer(edits);
  const { from, position, kept, entries, changes, onCourse } = resumer.resume();
  const journal = [...edits.renames.journal(save.journal.slice(0, kept)), ...entries];
  const now = from.snapshot(position, journal.length);
  const [, earlier] = save.checkpoints;
  const checkpoints = checkpointsFor(from.saved === earlier ? from : resumer.checkpoint, now, onCourse);
  // Only a preview has a second checkpoint. It is good for as long as nothing that it depends on is edited.
  if (earlier && onCourse && Object.entries(earlier.hashes).every(([unit, hash]) => book.find(unit)?.hash === hash)) {
    const shot = carriedInPlace(new CarriedSnapshot(edits, earlier, true));
    if (shot) checkpoints.push({ ...shot, hashes: earlier.hashes });
  }
  // A preview's snapshot depends on all that play has passed through.
  if (book.graph.preview && from.saved === save.now)
    for (const id of Object.keys(save.now.hashes).flatMap((unit) => edits.renames.find(unit) ?? []))
      now.hashes[id] = book.unit(id).hash;

  const past = from.saved === save.now ? steps : steps.filter((step) => step.now.entries < kept);
  const undoable = past.flatMap((step): Step[] => {
    const [shot, [checkpoint]] = [carriedInPlace(new CarriedSnapshot(edits, step.now)), step.checkpoints];
    if (!shot) return [];
    const carried = checkpoint && new CarriedSnapshot(edits, checkpoint, true);
    return [{ ...step, now: shot, checkpoints: checkpointsFor(carried, shot, true) }];
  });
  const outline = outlineOf(book, [now, ...checkpoints]);
  return { save: { ...save, book: book.graph.book.id, now, checkpoints, journal, outline }, steps: undoable, changes };
}
