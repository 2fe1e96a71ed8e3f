import { runScenarios } from '../../analysis/scenarios/index.ts';
import { prepareScenarios } from '../../analysis/scenarios/prepare.ts';
import { analyse, compilationOf } from '../../core/compile.ts';
import type { Edit } from '../../core/diagnostics/diagnostics.ts';
import { placeOf } from '../../core/diagnostics/diagnostics.ts';
import { pretty } from '../../core/diagnostics/pretty.ts';
import { textOf } from '../../core/diagnostics/source.ts';
import { didYouMean } from '../../core/diagnostics/suggest.ts';
import { mentionsIn } from '../../core/flow/mentions.ts';
import type { LoweredBook } from '../../core/lower/lowered.ts';
import { isLetterOf } from '../../core/parse/split.ts';
import type { BookFiles } from '../../core/source/layout.ts';
import { sortSources } from '../../core/source/sources.ts';
import { Failure, Misuse } from '../../host/failure.ts';
import { graphOf } from '../../host/load-book.ts';
import { applyEdits } from './edits.ts';
import { headingEdits, tagEdit } from './heading.ts';
import { linkWordEdits } from './link-words.ts';
import { targetEdits } from './targets.ts';
import { aliasEdits, answerEdits, numberingEdits, type Renames } from './yaml-edits.ts';

export interface Plan {
  renames: Renames;
  files: BookFiles;
  /** How many places named the sections. */
  places: number;
  /** The lines where a link's own words were changed. */
  reworded: string[];
}

/** What can be written bare in a link, a rule and a YAML value alike. */
const ID = /^[\p{L}\p{N}][\p{L}\p{N}\p{M}_]*(?:[-.][\p{L}\p{N}\p{M}_]+)*$/u;

export function withScenarios(files: BookFiles): LoweredBook {
  const book = analyse(files);
  if (!book.diagnostics.hasErrors) prepareScenarios(sortSources(files).scenarios, book);
  return book;
}

/** A section's lettered sub-sections follow it, where the new id can take letters. */
function renamesFor({ symbols }: LoweredBook, old: string, typed: string): Renames {
  const section = symbols.findSection(old);
  if (!section)
    throw new Failure(`There is no section "${old}". ${didYouMean(old, symbols.sections.keys(), '')}`.trim());
  const replaces = [...symbols.exportedSections.values()].find(({ replacedBy }) => replacedBy === section);
  const library = section.library ?? replaces?.library;
  if (library) throw new Failure(`The library "${library}" knows "${section.id}" by that name, so it must keep it.`);
  if (!ID.test(typed))
    throw new Misuse(`"${typed}" cannot be an id. Use letters and digits, with single hyphens between words.`);
  const renames: Renames = new Map([[section.id, typed]]);
  for (const { id, parent } of symbols.sections.values()) {
    if (parent === section.id && isLetterOf(id, parent) && /\d$/.test(typed))
      renames.set(id, typed + id.slice(parent.length));
  }
  for (const id of renames.values()) {
    const taken = symbols.sections.get(id.toLowerCase());
    if (taken) throw new Failure(`There is already a section "${taken.id}", at ${placeOf(taken.span)}.`);
  }
  return renames;
}

function allHeadingEdits({ symbols }: LoweredBook, renames: Renames): Edit[] {
  return [...symbols.sections.values()].flatMap((section) => {
    const { id, parent, span } = section;
    const under = parent && (renames.get(parent)?.toLowerCase() ?? parent);
    const typed = renames.get(id);
    if (typed) return headingEdits(section, typed, under);
    // A lettered sub-section that stays behind needs its id spelt out, or it would become a plain heading.
    return under !== parent && !textOf(span).includes('{#') ? [tagEdit(span, id)] : [];
  });
}

/** An answer such as 12 may be a section, a number or part of a label. Playing its scenario both ways tells which. */
function neededAnswers(files: BookFiles, edits: Edit[], renames: Renames): Edit[] {
  const candidates = sortSources(files).scenarios.flatMap((source) => answerEdits(source, renames));
  if (candidates.every((answers) => answers.length === 0)) return [];
  const faultsWith = (some: Edit[]): string[] =>
    runScenarios(applyEdits(files, some)).results.map(({ faults }) => String(faults));
  const [before, kept, changed] = [faultsWith([]), faultsWith(edits), faultsWith([...edits, ...candidates.flat()])];
  return candidates.flatMap((answers, index) => {
    const isName = answers.every(({ text }) => !/^\d+$/.test(text));
    return kept[index] !== before[index] || (isName && changed[index] === before[index]) ? answers : [];
  });
}

/** Who leads to whom, in the book's order. A rename must leave this as it was, but for the names. */
function shapeOf(book: LoweredBook, name: (id: string) => string): string {
  const links = mentionsIn(book).filter(({ from, use }) => from || use !== 'name');
  return JSON.stringify([
    book.graph.sections.map(({ id, parent, code }) => [name(id), name(parent ?? ''), code.length]),
    links.map(({ from, to, use }) => [name(from), name(to), use]),
  ]);
}

/** The book's files as they are to be. It is compiled again first, and refused unless it is the same book. */
export function planRename(files: BookFiles, old: string, typed: string): Plan {
  const book = withScenarios(files);
  graphOf(compilationOf(book));
  const renames = renamesFor(book, old, typed);
  const sources = sortSources(files);
  const headings = allHeadingEdits(book, renames);
  const targets = targetEdits(book, renames, () => analyse(applyEdits(files, headings)).symbols);
  const words = linkWordEdits(sources.sections, book.symbols, renames);
  const edits = [
    ...headings,
    ...targets,
    ...words,
    ...(sources.book ? aliasEdits(sources.book, renames) : []),
    ...(sources.numbers ? numberingEdits(sources.numbers, renames) : []),
  ];
  const draft = applyEdits(files, edits);
  const result = withScenarios(draft);
  const errors = result.diagnostics.all.filter(({ severity }) => severity === 'error');
  if (
    errors.length > 0 ||
    shapeOf(book, (id) => renames.get(id)?.toLowerCase() ?? id) !== shapeOf(result, (id) => id)
  ) {
    const reason = `"${typed}" cannot stand everywhere that "${old}" does, so nothing has been changed. Try another id.`;
    throw new Failure([...errors.slice(0, 3).map(pretty), reason].join('\n\n'));
  }
  const answers = neededAnswers(files, edits, renames);
  return {
    renames,
    files: answers.length > 0 ? applyEdits(files, [...edits, ...answers]) : draft,
    places: targets.length + answers.length,
    reworded: [...new Set(words.map(({ span }) => placeOf(span)))],
  };
}
