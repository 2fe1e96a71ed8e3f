import { type AnyWord, inEnglish, speakerFor } from '../../../engine/book-words.ts';
import { inSentences, labelled } from '../../../engine/grammar.ts';
import { rollLine } from '../../../engine/roll-words.ts';
import type { Say } from '../../../engine/speaker.ts';
import { plainText } from '../../../engine/words.ts';
import type { GraphCore } from '../../../schema/graph.ts';
import type { Block, Case, Grid } from '../../../schema/prose.ts';
import type { Ending, Entry } from '../../../schema/save.ts';
import { withoutControls } from '../../core/diagnostics/pretty.ts';
import { columns, indented } from './layout.ts';

/** Without the book, the words are English, and a table that a section shows is only named. */
type Book = Pick<GraphCore, 'tables' | 'book' | 'words'> | undefined;

const speakerOf = (book: Book): Say<AnyWord> => (book ? speakerFor(book) : inEnglish);

const gridText = ({ head, rows }: Grid): string => columns([head, ...rows].map((row) => row.map(plainText)));

export const blocksText = (blocks: Block[], book?: Book, between = '\n\n'): string =>
  blocks
    .map((block) => blockText(block, book))
    .filter(Boolean)
    .join(between);

const casesText = (cases: Case[], book: Book): string[] =>
  cases.map(({ label, body }) => indented(`${plainText(label)}  ${blocksText(body, book, '\n')}`, '- '));

function blockText(block: Block, book: Book): string {
  const say = speakerOf(book);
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
      return table ? `${table.title}\n${gridText(table.grid)}` : `[${labelled(say('table'), block.id, say)}]`;
    }
    case 'map':
      return `[${say('map')}]`;
    case 'cases':
      return [plainText(block.lead), ...casesText(block.cases, book)].join('\n');
    case 'branches':
      return casesText(block.branches, book).join('\n');
  }
}

function endingText({ outcome, section, message, todo }: Ending, say: Say<AnyWord>): string {
  switch (outcome) {
    case 'win':
      return say('textWon');
    case 'loss':
      return say('textLost');
    case 'end':
      return say(todo ? 'textUnfinished' : 'textEnd', { section });
    case 'returned':
      return say('textReturned', { section });
    default:
      return inSentences([say(outcome === 'stuck' ? 'textStuck' : 'textFailed', { section }), message], say);
  }
}

function rawText(entry: Entry, book: Book): string {
  const say = speakerOf(book);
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
      return `*** ${endingText(entry.ending, say)} ***`;
  }
}

export const entryText = (entry: Entry, book?: Book): string => withoutControls(rawText(entry, book));

const isAside = (entry: Entry | undefined): boolean => entry?.kind === 'note' || entry?.kind === 'roll';

/** A journal as plain text, with no colour and no wrapping. Runs of rolls and notes stand close together. */
export function journalText(entries: readonly Entry[], book?: Book): string {
  const gap = (index: number): string => (isAside(entries[index]) && isAside(entries[index - 1]) ? '\n' : '\n\n');
  return entries.map((entry, index) => (index > 0 ? gap(index) : '') + entryText(entry, book)).join('');
}
