import { memoised } from '../../../engine/memoised.ts';
import type { Section } from '../../../schema/graph.ts';
import type { Block } from '../../../schema/prose.ts';
import type { Story, StoryFault, StoryLink, StorySection } from '../../../schema/story-map.ts';
import { addTo } from '../../core/flow/origins.ts';
import { isInstalled } from '../../core/libraries/folders.ts';
import type { LoweredBook } from '../../core/lower/lowered.ts';
import { diagramOf } from '../diagram/links.ts';
import { blocksText } from '../text/journal.ts';
import { openingOf } from '../text/opening.ts';

/** With more files than this for each section, a file is no useful group. */
const MOST_FILES_A_SECTION = 1 / 3;

const words = new Intl.Segmenter('en', { granularity: 'word' });

/** As they are printed, in any script. */
const wordsIn = memoised(
  (body: Block[]): number => [...words.segment(blocksText(body))].filter(({ isWordLike }) => isWordLike).length,
);

/** The title of the group that each section is in. */
function grouper({ graph }: LoweredBook, sections: Section[]): (section: Section) => string {
  const partOf = ({ part = -1, library }: Section): string => library ?? graph.parts[part]?.title ?? '';
  const own = sections.filter(({ library }) => !library);
  const files = new Set(own.map(({ file }) => file)).size;
  const byFile = new Set(own.map(partOf)).size < 2 && files > 1 && files <= own.length * MOST_FILES_A_SECTION;
  return (section) =>
    byFile ? (section.library ?? section.file.replace(/^sections\//i, '')) : partOf(section) || graph.book.title;
}

/** By the id of the section that each is in, or under '' if it is in none. */
function faultsOf({ graph, diagnostics }: LoweredBook): Map<string, StoryFault[]> {
  const byFile = new Map<string, Section[]>();
  for (const section of graph.sections) addTo(byFile, section.file, section);
  const found = new Map<string, StoryFault[]>();
  for (const { code, severity, message, file, line } of diagnostics.all) {
    const section = byFile.get(file)?.findLast((one) => one.line <= line);
    if (code !== 'todo') addTo(found, section?.id ?? '', { severity, message, file, line });
  }
  return found;
}

/** It is whole even if the book has errors. */
export function storyOf(book: LoweredBook): Omit<Story, 'canPlaytest'> {
  const { graph } = book;
  const { nodes, edges } = diagramOf(book);
  const ids = new Set(nodes.map(({ id }) => id));
  const shown = graph.sections.filter(({ id }) => ids.has(id));
  const groupOf = grouper(book, shown);
  const titles = [...new Set(shown.map(groupOf))];
  const faults = faultsOf(book);
  const sections = shown.map((section): StorySection => {
    const { id, number, title, body, code, file, line } = section;
    // A link that has an error is compiled as an ending.
    const isSound = !book.units.get(id)?.faulty;
    return {
      id,
      name: [number, title].filter(Boolean).join(' ') || id,
      part: titles.indexOf(groupOf(section)),
      words: wordsIn(body),
      opening: openingOf(body, graph),
      ...(!isInstalled(file) && { source: { file, line } }),
      endings: [
        ...new Set(code.flatMap((op) => (op.op === 'end' && (op.outcome !== 'end' || isSound) ? [op.outcome] : []))),
      ],
      unfinished: code.some(({ op }) => op === 'todo'),
      faults: faults.get(id) ?? [],
    };
  });
  const links = new Map<string, StoryLink>();
  for (const { from, to, kind } of edges)
    if (kind !== 'see' && from !== to) links.set(`${from}\n${to}`, { from, to, kind });
  const parts = titles.map((title, index) => {
    const own = sections.filter(({ part }) => part === index);
    return { title, sections: own.length, words: own.reduce((sum, one) => sum + one.words, 0) };
  });
  const { id, title } = graph.book;
  return { id, title, start: graph.start, sections, parts, links: [...links.values()], faults: faults.get('') ?? [] };
}
