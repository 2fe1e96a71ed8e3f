import { stringify } from 'yaml';
import type { NewFiles } from '../../host/write/new-files.ts';
import { withId } from '../init/new-id.ts';
import { schemaHint } from '../init/schema-hint.ts';
import type { Draft, Note } from './draft.ts';
import { codeBlock, escapeText } from './escape.ts';

const HEADINGS: Record<Note['kind'], string> = {
  unconverted: 'Not converted',
  missing: 'Missing',
  changed: 'Changed or inferred',
  ending: 'Endings',
};

/** The notes under their headings, each in the file's order. */
export function groupedNotes(notes: Note[]): [heading: string, notes: Note[]][] {
  return Object.entries(HEADINGS)
    .map(([kind, heading]): [string, Note[]] => [
      heading,
      notes.filter((note) => note.kind === kind).sort((a, b) => a.line - b.line),
    ])
    .filter(([, group]) => group.length > 0);
}

export function notesFile({ notes, setAside }: Draft, source: string): string {
  const blocks = [
    `# Notes on importing ${escapeText(source)}`,
    'This file is no part of the book. Delete it when you have dealt with what it lists.',
    ...groupedNotes(notes).flatMap(([heading, group]) => [
      `## ${heading}`,
      group.map(({ line, message }) => `- Line ${line}: ${message}`).join('\n'),
    ]),
    ...setAside.flatMap(({ line, title, text }) => [`## ${escapeText(title)} (line ${line})`, codeBlock(text)]),
  ];
  return `${blocks.join('\n\n')}\n`;
}

/** The book's own files. A draft with no sections only adds tables. */
export function bookFiles({ book, blocks, tables, sections, pictures }: Draft): NewFiles {
  const files: NewFiles = new Map();
  if (sections > 0) {
    const { title, ...rest } = book;
    files.set('book.yaml', schemaHint('book') + withId(stringify({ title, ...rest }, { lineWidth: 0 }), String(title)));
    files.set('sections/story.md', `${blocks.join('\n\n')}\n`);
  }
  for (const [id, yaml] of tables) files.set(`tables/${id}.yaml`, schemaHint('table') + yaml);
  for (const [path, bytes] of pictures) files.set(path, bytes);
  return files;
}
