/** A book's games are stored under a key. That is its id, unless it had another when they were begun. */
import type { BookInfo } from '../../schema/graph.ts';
import { readStored, storagePrefix, storedKeys } from '../storage.ts';
import { parsed } from './slots.ts';

/** Under a book's prefix: the `Owner` that last used it. */
export const OWNER = 'book';

export type Owner = Pick<BookInfo, 'id' | 'title' | 'unnamed'> & { edition: string; opened: number };

export const ownerOf = (key: string): Partial<Owner> | undefined =>
  parsed<Owner>(readStored(storagePrefix(key) + OWNER));

/** The keys under which something is stored whose name begins so. */
export function keysHolding(start: string): string[] {
  const keys = storedKeys().flatMap((name) => {
    const [app, key = '', ...rest] = name.split(':');
    return app === 'turnto' && rest.join(':').startsWith(start) ? decodeURIComponent(key) : [];
  });
  return [...new Set(keys)];
}
