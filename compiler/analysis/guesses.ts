import { evaluate } from '../../engine/evaluate.ts';
import { NeedSection, PlayError } from '../../engine/interruptions.ts';
import { ANY_NAME } from '../../engine/player.ts';
import { type Rulebook, tableUnit } from '../../engine/rulebook.ts';
import { readingScope } from '../../engine/scope.ts';
import { areAlike, keeperOf, LONGEST_TYPED, tidyTyped } from '../../engine/typed-words.ts';
import { type GraphNode, walk } from '../../engine/walk.ts';
import type { Expr } from '../../schema/expression.ts';
import type { Place, Position } from '../../schema/save.ts';

// A player can type anything, but all the words that the book never compares the answer with lead to the same game.

/** What the answer to one question is compared with. */
interface Rivals {
  /** Written out, in the code or a table. */
  words: unknown[];
  /** Known only in play, such as a password that was picked at random. */
  exprs: Expr[];
}

function nodesIn(piece: unknown): GraphNode[] {
  const nodes: GraphNode[] = [];
  walk(piece, (node) => nodes.push(node));
  return nodes;
}

const isComparison = (node: GraphNode): boolean => 'loose' in node;

function wordsIn(piece: unknown, book: Rulebook, seen = new Set<string>()): unknown[] {
  return nodesIn(piece).flatMap((node): unknown[] => {
    if (node.op === 'value') return [node.value];
    if (node.op === 'formula')
      return seen.has(node.id) ? [] : wordsIn(book.formulas.get(node.id), book, seen.add(node.id));
    if (node.op === 'column') return book.table(node.table).rows.map(({ columns }) => columns[node.name]);
    if (node.op === 'cell') return book.table(node.table).rows.map(({ cells }) => cells);
    return node.op === 'lookup' && node.loose ? book.table(node.table).rows.map(({ key }) => key) : [];
  });
}

function rivalsAt(book: Rulebook, { unit, at }: Place): Rivals {
  const { code } = book.unit(unit);
  const asking = code[at];
  const keeper = keeperOf(code, at);
  const units = new Set([...book.loaded, ...book.graph.tables.map(({ id }) => tableUnit(id))]);
  const everything = [...[...units].flatMap((id) => book.unit(id).code), ...book.formulas.values()];
  const isAnswer = (node: GraphNode): boolean =>
    keeper
      ? node.op === 'state' && node.name === keeper
      : node.op === 'local' && asking?.op === 'ask-text' && node.name === asking.into;
  const readsIn = (piece: unknown): GraphNode[] => nodesIn(piece).filter(isAnswer);
  const readers = (keeper ? everything : code).filter((piece) => readsIn(piece).length > 0);

  const nodes = nodesIn(readers);
  const own = nodes.filter((node) => isComparison(node) && readsIn(node).length > 0);
  const harmless = nodes.map((node) => (node.op === 'set' ? node.place : node.type === 'hole' && node));
  const settled = new Set(readsIn([own, harmless]));
  // Once it is copied or passed on, it may meet any comparison in the book.
  const passers = readers.filter((piece) => readsIn(piece).some((read) => !settled.has(read)));
  const comparisons = passers.length > 0 ? nodesIn(everything).filter(isComparison) : own;
  const sides = comparisons.flatMap((node) =>
    node.op === 'binary' ? [node.left, node.right] : node.op === 'builtin' ? node.args : [],
  );
  return { words: wordsIn([comparisons, passers], book), exprs: sides.filter((side) => readsIn(side).length === 0) };
}

const known = new WeakMap<Rulebook, Map<string, Rivals>>();

/** For the question that play has stopped at: each word that the book compares its answer with, and then one other. */
export function guessesAt(book: Rulebook, position: Position): string[] {
  const frame = position.frames.at(-1);
  if (!frame) return [ANY_NAME];
  const places = known.get(book) ?? new Map<string, Rivals>();
  const key = `${frame.at} ${frame.unit}`;
  const rivals = places.get(key) ?? rivalsAt(book, frame);
  known.set(book, places.set(key, rivals));

  const scope = { ...readingScope(book, position), locals: frame.locals };
  const present = rivals.exprs.map((expr) => {
    try {
      return evaluate(expr, scope);
    } catch (stop) {
      // It belongs to another place in the book, and what it reads has no value here.
      if (stop instanceof PlayError || stop instanceof NeedSection || stop instanceof TypeError) return null;
      throw stop;
    }
  });
  const guesses: string[] = [];
  const isNew = (word: string): boolean => !guesses.some((guess) => areAlike(guess, word));
  for (const found of [...present, ...rivals.words].flat(3)) {
    const word = typeof found === 'string' ? tidyTyped(found) : '';
    if (word && word.length <= LONGEST_TYPED && isNew(word)) guesses.push(word);
  }
  let other = ANY_NAME;
  while (!isNew(other)) other += 'a';
  return [...guesses, other];
}

/** For a report on a book that has typed words. */
export const GUESSES_NOTE = `each word that the book compares it with, and one other, such as "${ANY_NAME}"`;
