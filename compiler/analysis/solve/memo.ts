import type { Packed, Reading } from './packing.ts';

/**
 * Remembers the results of some work by only what the work read. It is a decision tree: work that has read the same so
 * far reads the same thing next, so each node names that thing, and has a branch for each value that it has had.
 */
export class Memo<Result> {
  private reading: Reading | undefined = undefined;
  private branches: (Memo<Result> | undefined)[] | undefined = undefined;
  private result: Result | undefined = undefined;

  /** `note` is told what the result depends on. */
  find(state: Packed, note?: (reading: Reading) => void): Result | undefined {
    let node: Memo<Result> | undefined = this;
    while (node?.reading) {
      note?.(node.reading);
      node = node.branches?.[node.reading.numberIn(state)];
    }
    return node?.result;
  }

  /** `readings` are in the order in which they were first read. */
  keep(state: Packed, readings: Iterable<Reading>, result: Result): Result {
    let node: Memo<Result> = this;
    for (const reading of readings) {
      if (node.result !== undefined || (node.reading ?? reading) !== reading)
        throw new Error('The same work has read different things.');
      const number = reading.numberIn(state);
      node.reading = reading;
      node.branches ??= new Array(number + 1);
      const next: Memo<Result> = node.branches[number] ?? new Memo();
      node.branches[number] = next;
      node = next;
    }
    node.result = result;
    return result;
  }
}

/** A memo for each situation. */
export class Memos<Result> {
  private readonly memos: Memo<Result>[] = [];

  at(state: Packed): Memo<Result> {
    const situation = state[0] ?? 0;
    this.memos[situation] ??= new Memo();
    return this.memos[situation];
  }
}
