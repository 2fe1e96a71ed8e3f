import { type CarriedOver, carryOver, type Earlier } from '../../engine/editions/carry-over.ts';
import { noticesOf } from '../../engine/editions/notices.ts';
import { checkOwner } from '../../engine/editions/owner.ts';
import { SaveError, type SaveFault } from '../../engine/saves.ts';
import type { StoredSave } from '../../schema/save.ts';
import type { Library } from '../player/library.ts';
import { withSections } from './fetching.ts';

/** This script has a `SaveError` class of its own, so a refusal goes back as data. */
type Outcome<Step> = (CarriedOver<Step> & { notices: string[] }) | { fault: SaveFault; book: string };

/** A game that comes from outside has no `steps`, and must show that it belongs to this book. */
export const carry = <Step extends Earlier>(
  library: Library,
  save: StoredSave,
  steps?: Step[],
): Promise<Outcome<Step>> =>
  withSections(library, (book): Outcome<Step> => {
    try {
      if (!steps) checkOwner(book, save);
      const carried = carryOver(book, save, steps);
      return { ...carried, notices: noticesOf(carried.changes, library.book.say) };
    } catch (error) {
      return error instanceof SaveError ? error : { fault: 'damaged', book: '' };
    }
  });
