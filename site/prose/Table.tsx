import type { ComponentChild } from 'preact';
import { useContext } from 'preact/hooks';
import { plainText } from '../../engine/words.ts';
import type { Table } from '../../schema/graph.ts';
import type { Grid, Inline } from '../../schema/prose.ts';
import { percent } from '../words.ts';
import { Prose, tableAnchor } from './context.ts';
import { Inlines } from './Inlines.tsx';

export function Chance({ chance }: { chance: number }): ComponentChild {
  return (
    <span class="chance" style={`--share:${Math.round(chance * 100)}%`}>
      {percent(chance, useContext(Prose).say)}
    </span>
  );
}

export function GridTable({ grid, label, hit }: { grid: Grid; label?: string; hit?: number }): ComponentChild {
  const { say } = useContext(Prose);
  const cell = (text: Inline[], column: number, scope?: 'col' | 'row'): ComponentChild => {
    const Tag = scope && plainText(text).trim() ? 'th' : 'td';
    const align = grid.align[column];
    return (
      <Tag scope={Tag === 'th' ? scope : undefined} class={align === 'left' ? undefined : align}>
        <Inlines text={text} />
      </Tag>
    );
  };
  return (
    // biome-ignore lint/a11y: a wide table scrolls, so the keyboard must be able to reach it
    <div class="scrolls" tabIndex={0} role="group" aria-label={label ?? say('table')}>
      <table class={grid.style}>
        <thead>
          <tr>
            {grid.head.map((text, column) => cell(text, column, 'col'))}
            {grid.chances && (
              <th scope="col" class="right">
                {say('chance')}
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {grid.rows.map((cells, row) => (
            <tr class={row === hit ? 'hit' : undefined}>
              {cells.map((text, column) => cell(text, column, label && column === 0 ? 'row' : undefined))}
              {grid.chances && (
                <td class="right">
                  <Chance chance={grid.chances[row] ?? 0} />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** With `headed`, the title is a heading that links can lead to. `hit` is the row that a roll came up on. */
export function TableFigure({ table, headed, hit }: { table: Table; headed?: boolean; hit?: number }): ComponentChild {
  return (
    <figure class="table">
      <figcaption>
        {headed ? <h2 id={tableAnchor(table.id)}>{table.title}</h2> : <b>{table.title}</b>}{' '}
        <Inlines text={table.caption} />
      </figcaption>
      <GridTable grid={table.grid} label={table.title} hit={hit} />
    </figure>
  );
}
