import { sectionName } from '../../engine/rulebook.ts';
import type { Graph, Part, Section } from '../../schema/graph.ts';
import type { PrintSettings } from '../../schema/print.ts';
import { indexOf, lookedUp } from './finding.ts';
import { guideTo } from './guide.ts';
import type { Chapter, Heading, Manuscript, Piece } from './manuscript.ts';
import { mapPages } from './map-pages.ts';
import { printOrder } from './order.ts';
import { pageLayout, roomOn } from './paper.ts';
import type { Pictures } from './pictures.ts';
import { piecesOf, type Setting } from './pieces.ts';
import { sheetPanels } from './sheet.ts';
import { nameOf, spansOf, type Targets, words } from './spans.ts';
import { TableSetter } from './tables.ts';

const isSection = (item: Section | Part): item is Section => 'id' in item;

/** Turns the graph into the pages' content, in order. */
class Composer {
  readonly contents: Manuscript['contents'] = [];
  readonly sections: Section[];
  private readonly items: (Section | Part)[];
  private readonly labels: Map<string, string>;
  private readonly tables: TableSetter;

  constructor(
    private readonly graph: Graph,
    private readonly settings: PrintSettings,
    private readonly pictures: Pictures,
  ) {
    this.items = printOrder(graph);
    this.sections = this.items.filter(isSection);
    this.labels = new Map(this.sections.map(({ id }, index) => [id, `s${index}`]));
    this.tables = new TableSetter(graph, pageLayout(settings));
  }

  targets(place: string): Targets {
    return {
      section: (id) => this.labels.get(id),
      table: (id) => this.tables.labelOf(id),
      picture: (src, alt) => this.pictures.fromBook(src, alt, place),
    };
  }

  text(): Chapter[] {
    const listed = lookedUp(this.graph);
    const chapters: Chapter[] = [{ layout: 'text', title: '', body: [] }];
    let above: Section | undefined;
    for (const [index, item] of this.items.entries()) {
      if (!isSection(item) && item.title) {
        chapters.push({ layout: 'text', title: item.title, body: [this.opening(item.title, `p${index}`)] });
      }
      const { title: part, body } = chapters.at(-1) as Chapter;
      let level = part ? 1 : 0;
      if (isSection(item)) {
        const nested =
          item.parent !== undefined && item.parent === above?.id && (item.number ?? item.id).toLowerCase() === item.id;
        if (!nested) above = item;
        level += nested ? 2 : 1;
        body.push(this.heading(item, nested, level));
        if (!nested && item.title && listed.has(item.id)) this.list(item, part !== '');
      } else above = undefined;
      const place = isSection(item) ? `${item.file}:${item.line}` : `The part "${item.title}"`;
      const setting = this.setting(place, level, isSection(item) ? sectionName(item) : item.title);
      body.push(...piecesOf(item.body, setting), ...this.tables.after(isSection(item) ? item.id : '', setting));
    }
    return chapters.filter(({ body }) => body.length > 0);
  }

  reference(): Chapter[] {
    const placed = this.tables.reference(this.settings.reference, this.targets('tables'));
    if (placed.length === 0) return [];
    const title = 'Reference tables';
    const chapters = [false, true]
      .map((turned): Chapter => {
        const body = placed.filter((one) => one.turned === turned).map(({ table }) => table);
        return { layout: 'aid', turned, title, body };
      })
      .filter(({ body }) => body.length > 0);
    chapters[0]?.body.unshift(this.opening(title, 'reference'));
    return chapters;
  }

  /** A note on the sheet gives only a section's number, so numbers that are out of order need an index. */
  index(): Chapter[] {
    const entries = indexOf(this.sections).map(({ id, number = '' }) => ({
      to: this.labels.get(id) as string,
      name: number,
    }));
    if (entries.length === 0) return [];
    const page = pageLayout(this.settings);
    const longest = entries.reduce((most, { name }) => Math.max(most, name.length), 0);
    const across = Math.max(1, Math.floor(roomOn(page).page.width / (page.fontSize * (longest * 0.45 + 3.6))));
    const title = 'Index of sections';
    return [{ layout: 'aid', title, body: [this.opening(title, 'index'), { type: 'index', entries, across }] }];
  }

  map(): Chapter[] {
    const { map } = this.graph;
    if (!map) return [];
    const title = map.title || 'The map';
    return mapPages(map, this.opening(title, 'map'), title, pageLayout(this.settings), this.pictures);
  }

  sheet(): Chapter[] {
    const panels = sheetPanels(this.graph, this.targets('book.yaml'));
    const title = 'Adventure sheet';
    return panels.length > 0 ? [{ layout: 'aid', title, body: [this.opening(title, 'sheet'), ...panels] }] : [];
  }

  private opening(title: string, label: string): Heading {
    this.contents.push({ to: label, text: words(title), inset: false });
    return { type: 'heading', kind: 'part', level: 1, label, children: words(title) };
  }

  private heading({ id, number, title }: Section, nested: boolean, level: number): Heading {
    const kind = nested ? 'sub-section' : 'section';
    const label = this.labels.get(id) as string;
    return {
      type: 'heading',
      kind,
      level,
      label,
      ...(number ? { number } : {}),
      children: words(title || (number ? '' : id)),
    };
  }

  private list({ id, number, title }: Section, inset: boolean): void {
    const text = [...(number ? [nameOf(number), '\u2002'] : []), ...words(title)];
    this.contents.push({ to: this.labels.get(id) as string, text, inset });
  }

  private setting(place: string, level: number, name: string): Setting {
    const targets = this.targets(place);
    const pointer = { type: 'link' as const, to: 'map', children: [nameOf('the map')] };
    const toMap: Piece = { type: 'paragraph', children: [{ type: 'effect', children: ['See ', pointer, '.'] }] };
    return {
      ...targets,
      level,
      showGrid: (grid, inset) => this.tables.showGrid(grid, inset, targets, name),
      showTable: (id, inset) => this.tables.showTable(id, inset, targets),
      showMap: () => (this.graph.map ? [toMap] : []),
    };
  }
}

export function compose(graph: Graph, settings: PrintSettings, pictures: Pictures): Omit<Manuscript, 'fallbacks'> {
  const composer = new Composer(graph, settings, pictures);
  const front = composer.targets('book.yaml');
  const story = [...composer.text(), ...composer.index(), ...composer.reference(), ...composer.map()];
  const sheet = composer.sheet();
  const { title, subtitle, author, description, cover, credits = [], lang } = graph.book;
  const [language = 'en', ...rest] = lang.split('-');
  const region = rest.find((tag) => /^[a-z]{2}$/i.test(tag));
  return {
    title,
    subtitle,
    author,
    description,
    lang: language.toLowerCase(),
    region,
    page: pageLayout(settings),
    cover: cover && front.picture(cover.image, cover.alt || `The cover of ${title}`),
    credits: credits.map((line) => spansOf(line, front)),
    guide: guideTo(graph, sheet.length > 0).map((line) => spansOf(line, front)),
    contents: composer.contents,
    chapters: [...story, ...sheet],
    names: composer.sections.map(sectionName),
  };
}
