import type { Graph, Part, Section } from '../../../schema/graph.ts';
import type { LoweredBook } from '../lower/lowered.ts';

interface Chapter {
  part: Part | undefined;
  sections: Section[];
  isLibrarys: boolean;
}

const UNTITLED: Part = { title: '', body: [], before: 0 };

function chaptersOf({ graph, outline, symbols }: LoweredBook, isKept: (section: Section) => boolean): Chapter[] {
  const chapters = graph.parts.map(
    (part, index): Chapter => ({
      part,
      sections: [],
      isLibrarys: !!symbols.scopes.libraryAt(outline.parts[index]?.span),
    }),
  );
  const [story, rules]: [Chapter, Chapter] = [
    { part: undefined, sections: [], isLibrarys: false },
    { part: undefined, sections: [], isLibrarys: true },
  ];
  for (const section of graph.sections.filter(isKept)) {
    const chapter = chapters[section.part ?? -1];
    const isLibrarys = !!section.library;
    (chapter?.isLibrarys === isLibrarys ? chapter : isLibrarys ? rules : story).sections.push(section);
  }
  return [story, rules, ...chapters];
}

/** A book is compiled before its libraries, but their rules are read before its story, and after its foreword. */
export function withChaptersFirst(
  book: LoweredBook,
  isKept: (section: Section) => boolean,
): Pick<Graph, 'sections' | 'parts'> {
  const chapters = chaptersOf(book, isKept).filter(
    ({ part, sections, isLibrarys }) => sections.length > 0 || (part && (!isLibrarys || part.body.length > 0)),
  );
  const own = chapters.filter(({ isLibrarys }) => !isLibrarys);
  const [first] = own;
  const foreword = first?.part && !first.part.title ? first.part : undefined;
  const opening = Math.max(
    0,
    own.findIndex(({ sections }) => sections.length > 0),
  );
  const story = own
    .slice(opening)
    .map((chapter) => (chapter.part === foreword ? { ...chapter, part: undefined } : chapter));
  const ordered = [
    ...(foreword && opening === 0 ? [{ part: foreword, sections: [] }] : own.slice(0, opening)),
    ...chapters.filter(({ isLibrarys }) => isLibrarys),
    ...story,
  ];
  const kept = new Set(ordered.flatMap(({ sections }) => sections.map(({ id }) => id)));
  const sections: Section[] = [];
  const parts: Part[] = [];
  for (const chapter of ordered) {
    // Without a part of its own, the story would be taken for the end of the rules.
    const part = chapter.part ?? (parts.length > 0 && sections.length > 0 ? UNTITLED : undefined);
    if (part) parts.push({ ...part, before: sections.length });
    for (const { part: _, parent, ...section } of chapter.sections)
      sections.push({
        ...section,
        ...(parent && kept.has(parent) ? { parent } : {}),
        ...(parts.length > 0 ? { part: parts.length - 1 } : {}),
      });
  }
  return { sections, parts };
}
