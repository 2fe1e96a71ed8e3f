import { type ComponentChild, createContext } from 'preact';
import type { Table } from '../../schema/graph.ts';
import type { SectionRef } from '../../schema/prose.ts';
import type { Say } from '../words.ts';

export interface Link {
  href: string;
  onClick?: (event: MouseEvent) => void;
}

/** What differs between prose on a page of the book and prose in play. */
export interface ProseSetting {
  say: Say;
  /** Gives nothing where the reference should read as plain text. */
  link(ref: SectionRef): Link | undefined;
  openTable(id: string): Link | undefined;
  table(id: string): Table | undefined;
  /** The level of the heading that the prose stands under. */
  level: number;
  map?: ComponentChild;
}

export const Prose = createContext(undefined as unknown as ProseSetting);

export const tableAnchor = (id: string): string => `t-${id}`;
export const tableHref = (id: string, page = 'tables.html'): string => `${page}#${encodeURIComponent(tableAnchor(id))}`;

/** For the player, which does not know each section's page. A classic number stands in for the id, which would tell too much. */
export const sectionHref = (id: string, name = ''): string =>
  `search.html?go=${encodeURIComponent(/^\d+$/.test(name) ? name : id)}`;
