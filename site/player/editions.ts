import type { CarriedOver, Earlier } from '../../engine/editions/carry-over.ts';
import { SaveError } from '../../engine/saves.ts';
import type { StoredSave } from '../../schema/save.ts';
import { fetchData } from '../book-data.ts';
import type { EditionScript } from '../scripts/carry-over.ts';
import { storagePrefix, storedKeys, writeStored } from '../storage.ts';
import type { Library } from './library.ts';
import { OWNER, type Owner, ownerOf } from './storage-key.ts';

const script = (library: Library): Promise<EditionScript> => fetchData(library.data.carryOver);

/** The key of this book's games in the browser's storage. */
export async function storageKeyOf(library: Library): Promise<string> {
  const { edition } = library;
  const { id, title, unnamed } = library.book.graph.book;
  if (ownerOf(id)?.edition === edition) return id;
  const hasGames = storedKeys().some((name) => name.includes(':game:'));
  const key = hasGames ? await (await script(library)).findGames(library) : id;
  const owner: Owner = { id, title, unnamed, edition, opened: Date.now() };
  // An offline copy may be of an earlier edition.
  if (!document.documentElement.dataset.copied) writeStored(storagePrefix(key) + OWNER, JSON.stringify(owner));
  return key;
}

/**
 * A game from another edition or from a file, as it is in this edition, with sentences that say what it has lost.
 * One from a file has no `steps`. Throws a `SaveError` for one that cannot be played.
 */
export async function carryOver<Step extends Earlier>(
  library: Library,
  save: StoredSave,
  steps?: Step[],
): Promise<CarriedOver<Step> & { notices: string[] }> {
  const outcome = await (await script(library)).carry(library, save, steps);
  if ('fault' in outcome) throw new SaveError(outcome.fault, outcome.book);
  return outcome;
}
