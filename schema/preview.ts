import type { Save } from './save.ts';

/**
 * Where the dev server answers for itself, within the book's site. No section's page has a folder in its path. Each
 * has an extension, so that a project's `trailingSlash` does not apply.
 */
export const PREVIEW_PATHS = {
  events: 'turnto/events.txt',
  trial: 'turnto/trial.json',
  sections: 'turnto/sections.json',
  map: 'turnto/map.html',
  story: 'turnto/story.json',
  layout: 'turnto/layout.json',
  reach: 'turnto/reach.json',
  open: 'turnto/open.txt',
} as const;

/** In the address of any page: the section at which to begin a trial game at once. */
export const PLAY_FROM = 'play-from';

export const playFrom = (section: string): string => `index.html?${new URLSearchParams({ [PLAY_FROM]: section })}`;

/** What `turnto dev` tells each page about the book. */
export interface PreviewStatus {
  /** Changes whenever the pages should reload. */
  edition: string;
  /** Each as the terminal shows it. */
  errors: string[];
  warnings: string[];
  /** The errors are in what the whole book depends on, so the pages show it as it last was without them. */
  stale: boolean;
}

/** A game begun where the author asked, with what the book's limits have changed in it; or why it could not be. */
export type Trial = { save: Save; notes: string[] } | { faults: string[] };
