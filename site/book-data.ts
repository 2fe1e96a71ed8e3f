/** The book as the browser gets it: classic scripts that each leave one value, since `fetch` fails on file://. */
import type { GraphCore, Section, SectionCode } from '../schema/graph.ts';
import type { Words } from './words.ts';

/** Sections in order of id, cut into files. Each entry is the first id in a file, and that file's path. */
export type Shelf = [first: string, path: string][];

/** What the player needs in order to begin. Its path changes with every edition. */
export interface PlayData {
  /** Its `words` are all that the player says, English or not. */
  core: GraphCore & { sections: SectionCode[] };
  code: Shelf;
  text: Shelf;
  /** Only in a book with no pages: the sections that a link in the text may open. */
  references?: string[];
  /** The pages to link to from the menu. */
  pages: Page[];
  /** The tables that lie behind a riddle, and so are not on the page of tables. */
  secretTables: string[];
  extras: string;
  checkSave: string;
  carryOver: string;
  /** Lists the endings, if the book has more than one. */
  endings?: string;
  map?: { picture: string; redraw: string };
}

export interface MapPicture {
  svg: string;
  icons: Record<string, string>;
}

export type Page = 'contents' | 'map' | 'tables' | 'search';

export type Heading = Pick<Section, 'id' | 'number' | 'title'>;

/** A section as it is read, with its sub-sections. */
export interface SectionText extends Heading, Pick<Section, 'body'> {
  href?: string;
  children: string[];
}

/** Stands among the texts for a page that is not named for its section's id. */
export interface PageName {
  id: string;
  section: string;
}

/** Fetched only for someone who has an answer to give, or a link from the game or from before a rename. */
export interface SecretData {
  pages: [address: string, href: string][];
  /** `at` is the anchor of the section that asks. */
  answers: { at: string; answer: string; href: string }[];
}

export interface SearchData {
  words: Words;
  /** Each `id` is the section's address. */
  headings: (Heading & { href: string })[];
  /** The path of each heading's text, which is only fetched for a search by words. */
  texts: string;
  secrets: string;
}

export const fileOnShelf = (shelf: Shelf, id: string): string | undefined =>
  shelf.findLast(([first]) => first <= id)?.[1];

/** JSON.parse is quicker than a literal, and gives `__proto__` no special meaning. */
export const dataScript = (json: string): string => `document.currentScript.value=JSON.parse(${JSON.stringify(json)})`;

type Carrier = HTMLScriptElement & { value?: unknown };

/** For a script that is loaded with `fetchData` to hand over its value. */
export function provide(value: unknown): void {
  (document.currentScript as Carrier).value = value;
}

const fetched = new Map<string, Promise<unknown>>();

export function fetchData<Data>(path: string): Promise<Data> {
  const load = (resolve: (value: unknown) => void, reject: (error: Error) => void): void => {
    const script: Carrier = document.createElement('script');
    script.onload = script.onerror = () => {
      script.remove();
      if (script.value) return resolve(script.value);
      fetched.delete(path);
      reject(new FetchError(path));
    };
    script.src = path;
    document.head.append(script);
  };
  if (!fetched.has(path)) fetched.set(path, new Promise(load));
  return fetched.get(path) as Promise<Data>;
}

export class FetchError extends Error {}
