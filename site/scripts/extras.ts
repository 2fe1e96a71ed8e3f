/** The parts of the player that a game can do without. They are fetched when first wanted, by player/extras.ts. */
export { downloadJournal } from '../player/journal-text.ts';
export { Menu } from '../player/Menu.tsx';
