import { expect } from 'vitest';
import { convert } from '../../compiler/edit/import/convert.ts';
import { bookFiles } from '../../compiler/edit/import/draft-files.ts';
import { compileFiles } from '../../compiler/index.ts';

/** Imports the text, and compiles the book that comes of it. */
export function importOf(file: string, text: string, options = {}) {
  const draft = convert(text, { file, ...options });
  const files = Object.fromEntries(bookFiles(draft)) as Record<string, string>;
  const { graph, diagnostics } = compileFiles(files);
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  return { draft, files, story: files['sections/story.md'], graph, diagnostics, errors, notes: draft.notes };
}

export function soundImportOf(file: string, text: string, options = {}) {
  const result = importOf(file, text, options);
  expect(result.errors).toEqual([]);
  return result;
}

/** Where each section's links lead, in the order written. */
export const linksOf = (graph) =>
  Object.fromEntries(
    graph.sections.map(({ id, code }) => [id, code.filter(({ op }) => op === 'link').map(({ section }) => section)]),
  );

export const notesOf = (notes, kind) =>
  notes.filter((note) => note.kind === kind).map(({ line, message }) => `${line} ${message}`);
