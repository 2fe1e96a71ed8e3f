/** Finds a book's games, and carries them into this edition. That is rare, so it loads only when it is needed. */
import { provide } from '../book-data.ts';
import { carry } from '../editions/carry.ts';
import { findGames } from '../editions/find-games.ts';

const script = { carry, findGames };

export type EditionScript = typeof script;

provide(script);
