import type { ComponentChild } from 'preact';
import { useContext } from 'preact/hooks';
import type { Block, Case } from '../../schema/prose.ts';
import { Prose, type ProseSetting } from './context.ts';
import { Inlines } from './Inlines.tsx';
import { Chance, GridTable, TableFigure } from './Table.tsx';

function outcomes(cases: Case[], kind: string, setting: ProseSetting): ComponentChild {
  return (
    <dl class={kind}>
      {cases.map(({ label, chance, body }) => (
        <div>
          <dt>
            <Inlines text={label} /> {chance !== undefined && <Chance chance={chance} />}
          </dt>
          <dd>{drawAll(body, setting)}</dd>
        </div>
      ))}
    </dl>
  );
}

const line = (text: Extract<Block, { type: 'paragraph' }>['children'], kind?: string): ComponentChild =>
  text.length > 0 && (
    <p class={kind}>
      <Inlines text={text} />
    </p>
  );

function draw(block: Block, setting: ProseSetting): ComponentChild {
  switch (block.type) {
    case 'paragraph':
      return line(block.children);
    case 'instruction':
      return line(block.children, 'instruction');
    case 'ending':
      return line(block.children, `ending ending-${block.outcome}`);
    case 'heading': {
      // An author's depth sets the look; the level follows the page, so that none is skipped.
      const Tag = `h${Math.min(6, setting.level + 1)}` as 'h2';
      return (
        <Tag class={block.depth > 3 ? 'crosshead minor' : 'crosshead'}>
          <Inlines text={block.children} />
        </Tag>
      );
    }
    case 'list': {
      const items = block.items.map((item) => <li>{drawAll(item, setting)}</li>);
      return block.start === undefined ? <ul>{items}</ul> : <ol start={block.start}>{items}</ol>;
    }
    case 'quote':
      return <blockquote>{drawAll(block.children, setting)}</blockquote>;
    case 'preformatted':
      return <pre>{block.text}</pre>;
    case 'divider':
      return <hr />;
    case 'grid':
      return <GridTable grid={block.grid} />;
    case 'table': {
      const table = setting.table(block.id);
      return table && <TableFigure table={table} />;
    }
    case 'map':
      return setting.map;
    case 'cases':
      return [line(block.lead, 'instruction'), outcomes(block.cases, `cases cases-${block.kind}`, setting)];
    case 'branches':
      return outcomes(block.branches, 'branches', setting);
  }
}

const drawAll = (blocks: Block[], setting: ProseSetting): ComponentChild => blocks.map((block) => draw(block, setting));

export function Blocks({ blocks }: { blocks: Block[] }): ComponentChild {
  return drawAll(blocks, useContext(Prose));
}
