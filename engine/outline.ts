/** What a save remembers of its edition, so that `editions/` can find its counterparts in a later one. */
import type { ChooseOption, Op } from '../schema/code.ts';
import type { TableRow, Unit } from '../schema/graph.ts';
import type { Outline, Snapshot, UnitOutline } from '../schema/save.ts';
import type { Rulebook } from './rulebook.ts';
import { plainText } from './words.ts';

/** FNV-1a, in base 36. Saves hold these, so it can never change. */
export function digest(text: string, length = 4): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36).padStart(length, '0').slice(-length);
}

/** Keys that the same code did not always have, so that nothing stored may depend on them. */
export const MARKS = ['interruptible', 'loose'];

const OFFSET = /^(to|body|after)$/;
const WORDS_AND_NAMES =
  /^(block|text|label|why|report|prompt|reason|join|note|detail|because|decline|section|answer|purpose|sum|outcomes|assuming|decisive)$/;

/** The op without its offsets. Its bare shape also leaves out whatever rewording or renaming would change. */
const describe = (op: Op, bare: boolean): string =>
  JSON.stringify(op, (key, value) => {
    if (key === 'key' || MARKS.includes(key) || (typeof value === 'number' && OFFSET.test(key))) return undefined;
    if (bare && (WORDS_AND_NAMES.test(key) || (key === 'value' && typeof value === 'string'))) return undefined;
    return typeof value === 'string' ? value.replace(/^(\$[a-z]+)\d+$/, '$1') : value;
  });

/** Two characters for the kind of op, two for its bare shape, and four for all of it. */
export const fingerprint = (op: Op): string =>
  op.op === 'jump' ? '' : digest(op.op, 2) + digest(describe(op, true), 2) + digest(describe(op, false));

/** An action that is spent once taken is followed from one edition to the next as an option is. */
export function optionsOf(op: Op): ChooseOption[] {
  if (op.op === 'effect' && op.key && op.body) return [{ label: op.label, body: op.body, once: { key: op.key } }];
  return op.op === 'choose' ? op.options : [];
}

const outlines = new WeakMap<Unit, UnitOutline>();

export function unitOutline(unit: Unit): UnitOutline {
  const questions = unit.code.flatMap((op, at) => (op.op === 'choose' ? { ...op, at } : []));
  const outline = outlines.get(unit) ?? {
    ops: unit.code.map(fingerprint).join(' '),
    options: unit.code.flatMap((op, at) =>
      optionsOf(op).map(({ body, label }): [number, number, string] => [at, body, digest(plainText(label))]),
    ),
    menus: questions.flatMap(({ at, menu }): [number, number][] => (menu ? [[at, menu.after]] : [])),
  };
  outlines.set(unit, outline);
  return outline;
}

/** The key of a spent option is its unit, a colon and its label. */
export const unitOfOption = (key: string): string => /^(table:)?[^:]*/.exec(key)?.[0] ?? '';

/** Gives a test of whether a name occurs anywhere in the piece. */
export function mentionsIn(piece: unknown): (name: string) => boolean {
  const text = JSON.stringify(piece);
  return (name) => text.includes(JSON.stringify(name));
}

/** Quotes are left out, since a book may have them curled after it is compiled. */
export const labelDigest = ({ label }: TableRow): string => digest(label.replace(/['"‘’“”]/g, ''));

export function outlineOf(book: Rulebook, shots: Snapshot[], known?: Outline): Outline {
  const outline: Outline = { ...book.graph.outline, units: {}, held: {} };
  for (const { position, hashes, before = [] } of shots) {
    const spent = [...Object.keys(position.spent).map(unitOfOption), ...Object.keys(position.varied ?? {})];
    for (const id of [...Object.keys(hashes), ...before.map(({ unit }) => unit), ...spent]) {
      const unit = book.find(id);
      const found = unit ? unitOutline(unit) : known?.units[id];
      if (found) outline.units[id] = found;
    }
    for (const { unit, at } of position.effects) {
      const op = book.find(unit)?.code[at];
      if (op?.op === 'effect') outline.held[`${unit}:${at}`] = plainText(op.because ?? op.label);
    }
  }
  const isHeld = mentionsIn(shots);
  for (const table in outline.tables)
    for (const { key, label } of book.table(table).rows) if (isHeld(key)) outline.held[`${table}/${key}`] = label;
  return outline;
}
