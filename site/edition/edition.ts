import { type AnyWord, wordsOf } from '../../engine/book-words.ts';
import { drawMap } from '../../engine/map/index.ts';
import { tableUnit } from '../../engine/rulebook.ts';
import { unprintedIn } from '../../engine/unprinted.ts';
import type { Graph, Part, Section, Table } from '../../schema/graph.ts';
import type { Publication } from '../../schema/publication.ts';
import { directionOf } from '../../schema/writing-system.ts';
import type { Page } from '../book-data.ts';
import { MAP_DRAWING } from '../map/drawing.ts';
import { type Say, speaker, type Words } from '../words.ts';
import { type Backlinks, backlinksOf } from './backlinks.ts';
import { addressOf, freeName, paginate } from './page-names.ts';
import { wordsToSend } from './words.ts';

export interface Leaf {
  sections: Section[];
  previous?: Section;
  next?: Section;
}

/** A publication, indexed once, so that a page costs only what is on it. */
export class Edition {
  readonly graph: Graph;
  /** Those that scripts are sent. */
  readonly words: Words;
  readonly say: Say<AnyWord>;
  readonly direction: 'ltr' | 'rtl';
  /** Without them, the book can only be played. */
  readonly hasPages: boolean;
  /** The pages that hold sections, by name. */
  readonly leaves = new Map<string, Leaf>();
  /** Renamed sections, by the names that their pages had. */
  readonly moved = new Map<string, Section>();
  /** The site's other pages, where the book has anything to put on them. */
  readonly menu: Page[];
  readonly sections: Map<string, Section>;
  readonly tables: Map<string, Table>;
  /** What a reader may come on unasked. The rest lies behind a riddle, or is unprinted. */
  readonly listed: { sections: Section[]; tables: Table[] };
  /** The name of the page that says how to play. A section has first claim to it. */
  readonly guidePage: string;
  /** If not, no page's prose need be searched for tables that set one. */
  readonly hasRiddleInTable: boolean;
  readonly backlinks: Map<string, Backlinks>;
  readonly mapSvg: string | undefined;
  private readonly unprinted: Set<string>;
  private readonly secrets: Map<string, string>;
  private readonly secretParts: Set<Part | undefined>;
  private readonly hrefs = new Map<string, string>();
  private readonly children = new Map<string, Section[]>();

  constructor(readonly publication: Publication) {
    const { graph, mostPages, secrets } = publication;
    this.graph = graph;
    const words = wordsOf(graph);
    this.words = wordsToSend(graph, words);
    this.say = speaker(words);
    this.direction = graph.book.site?.direction ?? directionOf(graph.book.lang);
    this.sections = new Map(graph.sections.map((section) => [section.id, section]));
    this.tables = new Map(graph.tables.filter(({ hidden }) => !hidden).map((table) => [table.id, table]));
    this.secrets = new Map(secrets.units);
    this.secretParts = new Set(secrets.parts.map((index) => graph.parts[index]));
    this.unprinted = unprintedIn(graph);
    this.listed = {
      sections: graph.sections.filter((section) => this.isListed(section)),
      tables: [...this.tables.values()].filter((table) => !this.isSecret(table)),
    };
    this.hasRiddleInTable = graph.tables.some(({ code }) => code.some((op) => op.op === 'link' && op.secret));
    this.backlinks = backlinksOf(graph.sections, [...this.listed.sections, ...this.listed.tables]);
    this.mapSvg = graph.map && drawMap(graph.map, MAP_DRAWING);
    const hasPages = graph.book.site?.pages !== false;
    this.hasPages = hasPages;
    const tables = hasPages && this.listed.tables.length > 0;
    const has: Record<Page, boolean> = { contents: hasPages, map: !!graph.map, tables, search: hasPages };
    this.menu = (Object.keys(has) as Page[]).filter((page) => has[page]);
    const paged = graph.sections.filter(({ inner }) => !inner);
    const pages = hasPages ? [...paginate(paged, mostPages, this.secrets)] : [];
    for (const [name, sections] of pages) {
      for (const section of sections) {
        const anchor = sections.length > 1 ? `#${encodeURIComponent(anchorOf(section))}` : '';
        this.hrefs.set(section.id, `${encodeURIComponent(name)}.html${anchor}`);
        if (section.parent && !this.unprinted.has(section.id))
          this.children.set(section.parent, [...this.childrenOf(section.parent), section]);
      }
    }
    const turned = pages.flatMap(([, [first]]) => (first && this.isListed(first) ? [first] : []));
    const places = new Map(turned.map((section, index) => [section, index]));
    for (const [name, own] of pages) {
      // A section on a page of its own is followed there by its sub-sections.
      const under = pages.length === paged.length ? own.flatMap(({ id }) => this.childrenOf(id)) : [];
      const at = own[0] && places.get(own[0]);
      const turns = at === undefined ? {} : { previous: turned[at - 1], next: turned[at + 1 + under.length] };
      this.leaves.set(name, { sections: [...own, ...under], ...turns });
    }
    this.guidePage = freeName('guide', this.leaves);
    for (const [from, to] of hasPages ? this.formerIds : []) {
      const section = this.sections.get(to);
      if (!section || this.leaves.size + this.moved.size >= (mostPages ?? Number.POSITIVE_INFINITY)) continue;
      const [name] = paginate([{ ...section, id: from, number: undefined }]).keys();
      if (name && !this.leaves.has(name) && name !== this.guidePage) this.moved.set(name, section);
    }
  }

  /** Each id that a section had before it was renamed, unless another has it now. */
  get formerIds(): [former: string, id: string][] {
    return this.graph.aliases.flatMap(({ from, to }) => (this.sections.has(from) ? [] : [[from, to]]));
  }

  isSecret(item: Section | Table | Part): boolean {
    if (!('id' in item)) return this.secretParts.has(item);
    return this.secrets.has('body' in item ? item.id : tableUnit(item.id));
  }

  /** A book's own unprinted section keeps its page, since the player's notes link to it, but no other page leads there. */
  isListed(section: Section): boolean {
    return !this.isSecret(section) && !this.unprinted.has(section.id);
  }

  href(id: string): string {
    return this.hrefs.get(id) ?? 'contents.html';
  }

  childrenOf(id: string): Section[] {
    return this.children.get(id) ?? [];
  }
}

export const anchorOf = (section: Section): string => `s-${addressOf(section)}`;
