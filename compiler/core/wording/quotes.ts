import type { Graph } from '../../../schema/graph.ts';

const PATHS = new Set(['file', 'src', 'href', 'image', 'stylesheet', 'fonts']);
const OPENING = /(?<=^|[\s([{—–“])["'](?![\s,;:!?)]|\.(?!\.)|s\b)|(?<=(?:^|[\s([{—–])")'/g;

/** `runsOn` says that the text follows a word, such as one in italics. */
function curl(text: string, runsOn: boolean): string {
  return text
    .replace(OPENING, (mark, at) => (runsOn && at === 0 ? mark : mark === '"' ? '“' : '‘'))
    .replace(/["']/g, (mark) => (mark === '"' ? '”' : '’'));
}

const isWord = (node: unknown): boolean => typeof node === 'object' && (node as { type?: string })?.type !== 'break';

/** The book as its readers are to see it. Text values are curled like prose, all alike, so that equal ones stay equal. */
export function withQuotesAsAsked(graph: Graph): Graph {
  if (graph.book.quotes !== 'curly') return graph;
  const ids = new Set([graph.book.id, ...[...graph.sections, ...graph.tables].map(({ id }) => id)]);
  const copy = (piece: unknown, runsOn = false): unknown => {
    if (typeof piece === 'string') return ids.has(piece) ? piece : curl(piece, runsOn);
    if (Array.isArray(piece)) return piece.map((item, at) => copy(item, isWord(piece[at - 1])));
    if (typeof piece !== 'object' || piece === null) return piece;
    if ('type' in piece && (piece.type === 'code' || piece.type === 'preformatted')) return piece;
    return Object.fromEntries(Object.entries(piece).map(([key, value]) => [key, PATHS.has(key) ? value : copy(value)]));
  };
  return copy(graph) as Graph;
}
