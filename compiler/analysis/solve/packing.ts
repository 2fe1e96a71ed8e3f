import type { Value } from '../../../schema/value.ts';

/** A state, as a few words. The first is the number of its situation, and the rest hold its fields. */
export type Packed = Int32Array;

/** A change to a state. For each word, the bits to keep; then for each word, the bits to set. */
export type Patch = number[];

/** Numbers each thing as it is first seen. */
export class Numbering<Item> {
  readonly items: Item[] = [];
  private readonly numbers = new Map<unknown, number>();

  numberOf(key: unknown, make: () => Item): number {
    let number = this.numbers.get(key);
    if (number === undefined) {
      number = this.items.push(make()) - 1;
      this.numbers.set(key, number);
    }
    return number;
  }

  at(number: number): Item {
    const item = this.items[number];
    if (item === undefined) throw new RangeError(`Nothing has the number ${number}.`);
    return item;
  }
}

/** Anything that a move can depend on. Each of its values has a small number. */
export interface Reading {
  /** The fields that it is worked out from. */
  readonly fields: Field[];
  numberIn(state: Packed): number;
  valueIn(state: Packed): Value | undefined;
}

export const keyOf = (value: Value | undefined): unknown =>
  typeof value === 'object' || typeof value === 'string' ? JSON.stringify(value) : value;

/** A field has met more values than its bits can number. It is wider now, so every state must be packed afresh. */
export class Outgrown {}

/** The bits of a state that hold one variable. */
export class Field implements Reading {
  readonly fields: Field[] = [this];
  word = 0;
  shift = 0;
  mask = 0;
  private readonly values = new Numbering<{ value: Value | undefined }>();

  constructor(public width: number) {}

  numberIn(state: Packed): number {
    return ((state[this.word] ?? 0) >>> this.shift) & this.mask;
  }

  valueIn(state: Packed): Value | undefined {
    return this.values.at(this.numberIn(state)).value;
  }

  isSetBy(patch: Patch): boolean {
    return (((patch[this.word] ?? 0) >>> this.shift) & 1) === 0;
  }

  write(patch: Patch, value: Value | undefined): void {
    const number = this.values.numberOf(keyOf(value), () => ({ value }));
    if (number > this.mask) {
      this.width += 8;
      throw new Outgrown();
    }
    const set = patch.length / 2 + this.word;
    patch[this.word] = (patch[this.word] ?? 0) & ~(this.mask << this.shift);
    patch[set] = (patch[set] ?? 0) | (number << this.shift);
  }
}

/** Gives each field its place, and returns the number of words in a state. */
export function layOut(fields: Field[]): number {
  const used = [32];
  for (const field of fields.toSorted((a, b) => b.width - a.width)) {
    const room = used.findIndex((bits) => bits + field.width <= 32);
    field.word = room < 0 ? used.length : room;
    field.shift = used[field.word] ?? 0;
    field.mask = 2 ** field.width - 1;
    used[field.word] = field.shift + field.width;
  }
  return used.length;
}

/** Keeps every field, or with `keep` 0 none. Without a situation, it changes nothing. */
export function patchTo(words: number, situation?: number, keep = -1): Patch {
  const patch: Patch = new Array(2 * words).fill(keep, 0, words).fill(0, words);
  if (situation !== undefined) [patch[0], patch[words]] = [0, situation];
  return patch;
}

/** Applies the patch that begins at `at` in a list of them. */
export function apply(state: Packed, patches: Patch, at: number, into: Packed): Packed {
  const words = into.length;
  for (let word = 0; word < words; word++)
    into[word] = ((state[word] ?? 0) & (patches[at + word] ?? 0)) | (patches[at + words + word] ?? 0);
  return into;
}

/** One patch that does as the first and then the second. */
export function compose(first: Patch, second: Patch): Patch {
  const words = first.length / 2;
  const both = second.slice();
  for (let word = 0; word < words; word++) {
    const keep = second[word] ?? 0;
    both[word] = (first[word] ?? 0) & keep;
    both[words + word] = ((first[words + word] ?? 0) & keep) | (second[words + word] ?? 0);
  }
  return both;
}
