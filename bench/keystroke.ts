// Run as a process of its own: edits a section in the middle of a kept book, and prints the median seconds to fresh diagnostics.
import { Workspace } from '../compiler/core/workspace/workspace.ts';
import { readBookFiles } from '../compiler/host/book-files.ts';
import { readFolder } from '../compiler/host/compile-folder.ts';
import { median } from './measure.ts';

const EDITS = 21;

const [folder = '.', kind = 'words'] = process.argv.slice(2);
const workspace = readFolder(folder, new Workspace());
const sections = workspace.graph()?.sections ?? [];
const { file = '', line = 0 } =
  [...sections.slice(sections.length >> 1), ...sections].find(
    ({ code }) => code[0]?.op === 'say' && code.some(({ op }) => op === 'link' || op === 'choose'),
  ) ?? {};
const lines = readBookFiles(folder)[file]?.split('\n') ?? [];

const times = Array.from({ length: EDITS }, (_, edit) => {
  // A new link each time changes the book's flow. New words do not.
  const added = kind === 'link' ? `[Skip ahead](#${sections.at(-2 - edit)?.id})\n\n` : `${'Typed '.repeat(edit + 1)}`;
  const text = lines.with(line + 1, added + lines[line + 1]).join('\n');
  const start = performance.now();
  workspace.setText(file, text);
  workspace.diagnostics();
  return (performance.now() - start) / 1000;
});
console.log(median(times));
