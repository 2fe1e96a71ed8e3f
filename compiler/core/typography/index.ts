import { speakerFor } from '../../../engine/book-words.ts';
import type { Graph } from '../../../schema/graph.ts';
import type { Inline } from '../../../schema/prose.ts';
import { directionOf, isUnspaced } from '../../../schema/writing-system.ts';
import { isolateFigures } from './isolation.ts';
import { type Rule, rewritten, rewrittenText } from './line.ts';
import { curling } from './quotes.ts';
import { readingInBrackets, withRuby } from './ruby.ts';
import { frenchSpacing, noSpaceAfterWideMarks } from './spacing.ts';

const keys = (names: string): Set<string> => new Set(names.split(/\s+/));

const PATHS = keys('file src href image stylesheet fonts');
/** These hold only what is read. Any other string may be compared, or kept in a save. */
const WORDING = keys(`children text label lead prompt why report detail because decline reason note purpose sum outcome
  title subtitle description credits caption head rows parts yes no alt`);
/** The keys inside these are an author's names for values, whatever they look like. */
const RECORDS = keys('columns hexes');
const INLINE = keys('em strong struck effect condition ruby code break url image ref table-ref hole if vary');

const isLine = (items: unknown[]): items is Inline[] =>
  items.every((item) => typeof item === 'string' || INLINE.has((item as { type?: string } | null)?.type ?? ''));

function spacingOf(lang: string): Rule[] {
  if (isUnspaced(lang)) return [noSpaceAfterWideMarks];
  // Canadian French has no space before ; ! and ?.
  return /^fr\b/i.test(lang) ? [frenchSpacing(/-ca\b/i.test(lang) ? ':' : ';:!?')] : [];
}

type Typography = <Piece>(piece: Piece) => Piece;

/** Gives a copy of any piece of a graph or a game, with `rules` applied to its wording and `others` to the quotes in its other strings. */
function copier(graph: Graph, rules: Rule[], others: Rule[], finish: (node: Inline) => Inline[]): Typography {
  const ids = new Set([graph.book.id, ...[...graph.sections, ...graph.tables].map(({ id }) => id)]);
  const fields = <Piece extends object>(piece: Piece, kept?: string): Piece =>
    Object.fromEntries(
      Object.entries(piece).map(([key, value]) => [key, key === kept || PATHS.has(key) ? value : copy(value, key)]),
    ) as Piece;
  const apart = (node: Exclude<Inline, string>): Inline[] =>
    finish(node.type === 'code' ? node : fields(node, 'children'));
  const copy = (piece: unknown, key: string): unknown => {
    const isWording = WORDING.has(key);
    if (typeof piece === 'string') {
      if (!isWording) return !/["']/.test(piece) || ids.has(piece) ? piece : rewrittenText(piece, others);
      return rewrittenText(withRuby(piece).flatMap(readingInBrackets).join(''), rules);
    }
    if (Array.isArray(piece))
      return isWording && isLine(piece)
        ? rewritten(piece, rules, apart)
        : piece.map((item) => copy(item, isWording ? key : ''));
    if (typeof piece !== 'object' || piece === null) return piece;
    if (RECORDS.has(key))
      return Object.fromEntries(Object.entries(piece).map(([name, value]) => [name, copy(value, key)]));
    return 'type' in piece && (piece.type === 'code' || piece.type === 'preformatted') ? piece : fields(piece);
  };
  return <Piece>(piece: Piece) => copy(piece, '') as Piece;
}

function rulesOf(graph: Graph): Rule[] {
  const { lang, quotes } = graph.book;
  const curled = quotes === 'curly' ? [curling(speakerFor(graph)('quoteMarks'), /^fr\b/i.test(lang))] : [];
  return [...curled, ...spacingOf(lang)];
}

const figuresIn = ({ book }: Graph): Rule[] => (directionOf(book.lang) === 'rtl' ? [isolateFigures] : []);

/**
 * The book as the readers of its site or its booklet are to see it. Text values are only curled, and alike in every
 * language, so that equal ones stay equal, in saved games too.
 */
export function withTypography(graph: Graph): Graph {
  const rules = [...rulesOf(graph), ...figuresIn(graph)];
  const others = graph.book.quotes === 'curly' ? [curling('')] : [];
  return rules.length === 0 ? graph : copier(graph, rules, others, (node) => [node])(graph);
}

/** For the terminal: `prose` is for what a game has to show, and `text` for the lines that are made of it. */
export function plainTypography(graph: Graph): { prose: Typography; text: (lines: string) => string } {
  // English is at home in a terminal with its quotes as typed.
  const rules = /^en\b/i.test(graph.book.lang) ? [] : rulesOf(graph);
  const figures = figuresIn(graph);
  return { prose: copier(graph, rules, [], readingInBrackets), text: (lines) => rewrittenText(lines, figures) };
}
