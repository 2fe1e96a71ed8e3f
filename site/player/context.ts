import { type ComponentChild, createContext } from 'preact';
import type { Panel } from '../../engine/sheet.ts';
import type { Link } from '../prose/context.ts';
import type { Session } from './session.ts';

/** Something to read without leaving the game: a section, or a table and the row that a roll hit. */
export type Reading = { section: string; name?: string } | { table: string; row?: string };

/** The parts of the player that only a book with a map carries. */
export interface MapParts {
  MapPanel(): ComponentChild;
  HexChoices(): ComponentChild;
}

export interface PlayerState {
  session: Session;
  sheet: Panel[];
  linkTo(reading: Reading): Link;
  mapParts?: MapParts;
}

export const Player = createContext(undefined as unknown as PlayerState);
