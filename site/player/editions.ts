import type { CarriedOver, Earlier } from '../../engine/editions/carry-over.ts';
import { SaveError } from '../../engine/saves.ts';
import type { StoredSave } from '../../schema/save.ts';
import { fetchData } from '../book-data.ts';
import type { carry } from '../scripts/carry-over.ts';
import type { Library } from './library.ts';

/**
 * A game from another edition or from a file, as it is in this edition, with sentences that say what it has lost.
 * Throws a `SaveError` for one that cannot be played.
 */
export async function carryOver<Step extends Earlier>(
  library: Library,
  save: StoredSave,
  steps: Step[],
): Promise<CarriedOver<Step> & { notices: string[] }> {
  const outcome = await (await fetchData<typeof carry>(library.data.carryOver))(library, save, steps);
  if ('fault' in outcome) throw new SaveError(outcome.fault, outcome.book);
  return outcome;
}
