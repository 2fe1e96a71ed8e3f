import { keysHolding, OWNER, ownerOf } from '../player/storage-key.ts';

/** The key under which the book's games were last stored. */
export function keyLastUsedBy(id: string): string {
  const keys = keysHolding(OWNER).filter((key) => ownerOf(key)?.id === id);
  return keys.sort((a, b) => Number(ownerOf(b)?.opened) - Number(ownerOf(a)?.opened))[0] ?? id;
}
