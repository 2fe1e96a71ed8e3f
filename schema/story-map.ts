/** What `turnto dev` tells the story map. None of it is stored. */
export interface Story {
  /** The book's id, under which its games are kept. */
  id: string;
  title: string;
  start: string;
  sections: StorySection[];
  /** Its parts, or else its files. */
  parts: { title: string; sections: number; words: number }[];
  links: StoryLink[];
  /** Those in no section, such as in book.yaml. */
  faults: StoryFault[];
  canPlaytest: boolean;
}

export interface StoryFault {
  severity: 'error' | 'warning';
  message: string;
  file: string;
  line: number;
}

export interface StorySection {
  id: string;
  /** Its heading. */
  name: string;
  /** Its index in `parts`. */
  part: number;
  words: number;
  opening: string;
  /** Missing for a section of an installed library. */
  source?: { file: string; line: number };
  endings: ('win' | 'loss' | 'end')[];
  unfinished: boolean;
  faults: StoryFault[];
}

export interface StoryLink {
  from: string;
  to: string;
  kind: 'go' | 'call';
}

/** The sections within so many links of one, or the whole story with some parts folded. */
export type StoryView = { around: string; depth: number } | { folded: number[] };

export interface Box {
  /** A section's id, or a folded part's index. */
  of: string | number;
  lines: string[];
  /** Its top left corner. */
  x: number;
  y: number;
  width: number;
  height: number;
  /** How many of its ways on are not drawn. */
  more: number;
}

export interface Arrow {
  from: Box['of'];
  to: Box['of'];
  kind: StoryLink['kind'];
  /** For an SVG path. */
  path: string;
}

export interface Layout {
  width: number;
  height: number;
  boxes: Box[];
  arrows: Arrow[];
}

/** How many of these games reached each section. */
export interface Reach {
  games: number;
  reached: Record<string, number>;
}

/** What the map asks of an editor that it is shown in. */
export type MapRequest = { turnto: 'open'; file: string; line: number } | { turnto: 'play'; section: string };
