import type { ComponentChild } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { mapSize } from '../../engine/map/index.ts';
import type { Table } from '../../schema/graph.ts';
import type { Block, Inline } from '../../schema/prose.ts';
import { Blocks } from '../prose/Blocks.tsx';
import { Prose, type ProseSetting, tableHref } from '../prose/context.ts';
import { Inlines } from '../prose/Inlines.tsx';
import { TableFigure } from '../prose/Table.tsx';
import type { Edition } from './edition.ts';

export interface Renderer {
  /** `level` is that of the heading that the blocks stand under. */
  blocks(blocks: Block[], level: number): string;
  inlines(text: Inline[]): string;
  table(table: Table): string;
  map(): string;
}

/** Draws prose for the static pages, with the components that the player uses too. */
export function renderer(edition: Edition): Renderer {
  const land = edition.graph.map;
  const map = land && edition.mapSvg && (
    <figure
      class="map-figure"
      style={`--map-width:${mapSize(land).width}px`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a narrow screen
      tabIndex={0}
      aria-label={land.title || edition.say('map')}
    >
      <div aria-hidden="true" dangerouslySetInnerHTML={{ __html: edition.mapSvg }} />
    </figure>
  );
  const setting: ProseSetting = {
    say: edition.say,
    table: (id) => edition.tables.get(id),
    // A secret table stands on the page of each section that uses it.
    openTable(id) {
      if (!edition.hasPages) return undefined;
      const table = edition.tables.get(id);
      return { href: tableHref(id, table && edition.isSecret(table) ? '' : undefined) };
    },
    link: ({ to }) => (edition.hasPages ? { href: edition.href(to) } : undefined),
    level: 1,
    map,
  };
  const draw = (content: ComponentChild, level = 1): string =>
    renderToString(<Prose.Provider value={{ ...setting, level }}>{content}</Prose.Provider>);
  return {
    blocks: (blocks, level) => draw(<Blocks blocks={blocks} />, level),
    inlines: (text) => draw(<Inlines text={text} />),
    table: (table) => draw(<TableFigure table={table} headed />),
    map: () => draw(map),
  };
}
