/** Tells which of the games in the browser are this book's, where its id does not settle that. */
import { migrate } from '../../engine/editions/migrate.ts';
import { ENOUGH, isIdOfTitle, resembles } from '../../engine/editions/owner.ts';
import type { BookInfo } from '../../schema/graph.ts';
import type { Save } from '../../schema/save.ts';
import type { Library } from '../player/library.ts';
import { contentsOf, Slots } from '../player/slots.ts';
import { keysHolding, ownerOf } from '../player/storage-key.ts';
import { storagePrefix, storedKeys } from '../storage.ts';
import { withSections } from './fetching.ts';

const GAMES_READ = 5;

/** itch.io and its like give each upload a folder with a new number. */
const unnumbered = (folder: string): string => folder.replace(/\d{4,}/g, '');

/** How much of a game under this key must be in the book for the key to be the book's. Gives nothing if it cannot be. */
function proofNeeded(key: string, book: BookInfo): number | undefined {
  const owner = ownerOf(key);
  // Release 0.1.0 noted nothing beside its games, so they may have come from this very address.
  if (!owner) {
    if (key === book.id || isIdOfTitle(key, book)) return ENOUGH.titleAndAddress;
    return book.unnamed ? ENOUGH.title : undefined;
  }
  if (!owner.unnamed && !book.unnamed) return owner.id === book.id ? 0 : undefined;
  const start = `${storagePrefix(key)}edition:`;
  const folders = storedKeys().flatMap((name) => (name.startsWith(start) ? name.slice(start.length) : []));
  const here = new URL('.', location.href).pathname;
  const hasTitle = owner.title === book.title || owner.id === book.id;
  if (folders.includes(here)) return hasTitle ? ENOUGH.titleAndAddress : ENOUGH.address;
  if (folders.map(unnumbered).includes(unnumbered(here))) return hasTitle ? ENOUGH.address : ENOUGH.title;
  return hasTitle ? ENOUGH.title : undefined;
}

/** Of the last few that can be read, the one that has the most to go by. */
async function longestGame(key: string): Promise<Save | undefined> {
  const slots = new Slots(key);
  const latest = slots.ids.map((id) => slots.slot(id)).sort((a, b) => Number(b.played) - Number(a.played));
  const read = await Promise.allSettled(
    latest.slice(0, GAMES_READ).map(async (slot) => {
      const { save } = await contentsOf(slot);
      return save ? [migrate(save)] : [];
    }),
  );
  const saves = read.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
  return saves.sort((a, b) => b.journal.length - a.journal.length)[0];
}

/** The key that the book's games are under, or else one that no other book's are. */
export async function findGames(library: Library): Promise<string> {
  const { book } = library.book.graph;
  const taken = keysHolding('game:');
  if (!book.unnamed && taken.includes(book.id)) return book.id;
  const known = taken.find((key) => ownerOf(key)?.edition === library.edition);
  if (known) return known;
  const candidates = taken
    .flatMap((key) => {
      const enough = proofNeeded(key, book);
      return enough === undefined ? [] : { key, enough };
    })
    .sort((a, b) => a.enough - b.enough);
  for (const { key, enough } of candidates) {
    const save = enough > 0 && (await longestGame(key));
    const isOwn = save
      ? await withSections(library, (rules) => resembles(rules, save, enough))
      : enough <= ENOUGH.titleAndAddress;
    if (isOwn) return key;
  }
  let key = book.id;
  for (let number = 2; book.unnamed && taken.includes(key); number++) key = `${book.id}~${number}`;
  return key;
}
