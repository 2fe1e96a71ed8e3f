import { rollLine } from '../../../engine/roll-words.ts';
import { speaker } from '../../../engine/speaker.ts';
import { plainText } from '../../../engine/words.ts';
import { WORDS } from '../../../schema/generated/words.ts';
import type { GraphCore } from '../../../schema/graph.ts';
import type { Block, Case, Grid } from '../../../schema/prose.ts';
import type { Ending, Entry } from '../../../schema/save.ts';
import { withoutControls } from '../../core/diagnostics/pretty.ts';
import { columns, indented } from './layout.ts';

/** With the book, a table that a section shows is written out. Without it, the table is only named. */
type Tables = Pick<GraphCore, 'tables'> | undefined;

const gridText = ({ head, rows }: Grid): string => columns([head, ...rows].map((row) => row.map(plainText)));

export const blocksText = (blocks: Block[], book?: Tables, between = '\n\n'): string =>
  blocks
    .map((block) => blockText(block, book))
    .filter(Boolean)
    .join(between);

const casesText = (cases: Case[], book: Tables): string[] =>
  cases.map(({ label, body }) => indented(`${plainText(label)}  ${blocksText(body, book, '\n')}`, '- '));

function blockText(block: Block, book: Tables): string {
  switch (block.type) {
    case 'paragraph':
    case 'instruction':
    case 'ending':
      return plainText(block.children).trim();
    case 'heading':
      return `-- ${plainText(block.children)} --`;
    case 'list': {
      const marker = (index: number): string => (block.start === undefined ? '- ' : `${block.start + index}. `);
      return block.items.map((item, index) => indented(blocksText(item, book, '\n'), marker(index))).join('\n');
    }
    case 'quote':
      return blocksText(block.children, book).replace(/^/gm, '> ');
    case 'preformatted':
      return block.text;
    case 'divider':
      return '* * *';
    case 'grid':
      return gridText(block.grid);
    case 'table': {
      const table = book?.tables.find(({ id }) => id === block.id);
      return table ? `${table.title}\n${gridText(table.grid)}` : `[Table: ${block.id}]`;
    }
    case 'map':
      return '[Map]';
    case 'cases':
      return [plainText(block.lead), ...casesText(block.cases, book)].join('\n');
    case 'branches':
      return casesText(block.branches, book).join('\n');
  }
}

const say = speaker(WORDS);

export function endingText({ outcome, section, message, todo }: Ending): string {
  switch (outcome) {
    case 'win':
      return 'You have won.';
    case 'loss':
      return 'You have lost.';
    case 'end':
      return todo ? `The book is unfinished at ${section}.` : 'The end.';
    case 'returned':
      return `Play returns from ${section}.`;
    default:
      return `Play ${outcome === 'stuck' ? 'is stuck' : 'has failed'} at ${section}. ${message ?? ''}`.trim();
  }
}

function rawText(entry: Entry, book: Tables): string {
  switch (entry.kind) {
    case 'section':
      return `== ${[entry.number, entry.title].filter(Boolean).join(' ')} ==`;
    case 'text':
      return blockText(entry.block, book);
    case 'note':
      return `  · ${plainText(entry.text)} [${entry.rule.name}]`;
    case 'roll':
      return `  · ${rollLine(entry, say)}${entry.rule ? ` [${entry.rule.name}]` : ''}`;
    case 'answer':
      return `${entry.prompt ? `${plainText(entry.prompt)}\n` : ''}> ${plainText(entry.text)}`;
    case 'ending':
      return `*** ${endingText(entry.ending)} ***`;
  }
}

export const entryText = (entry: Entry, book?: Tables): string => withoutControls(rawText(entry, book));

const isAside = (entry: Entry | undefined): boolean => entry?.kind === 'note' || entry?.kind === 'roll';

/** A journal as plain text, with no colour and no wrapping. Runs of rolls and notes stand close together. */
export function journalText(entries: readonly Entry[], book?: Tables): string {
  const gap = (index: number): string => (isAside(entries[index]) && isAside(entries[index - 1]) ? '\n' : '\n\n');
  return entries.map((entry, index) => (index > 0 ? gap(index) : '') + entryText(entry, book)).join('');
}
