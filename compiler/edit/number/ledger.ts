import { type Chain, isInRange, numbersIn } from '../../core/semantics/names/sums.ts';
import { Failure } from '../../host/failure.ts';
import type { Placing } from './chains.ts';

/** The numbers that are settled so far. */
export class Ledger {
  readonly numbers = new Map<string, number>();
  readonly owners = new Map<number, string>();

  constructor(private readonly file: string) {}

  refuse(why: string): never {
    throw new Failure(`${this.file}: ${why}`);
  }

  /** Settles all of these or none. */
  fix(placing: Placing): boolean {
    if (placing.some(([, number]) => !isInRange(number) || this.owners.has(number))) return false;
    for (const [id, number] of placing) {
      this.numbers.set(id, number);
      this.owners.set(number, id);
    }
    return true;
  }

  /** If one section of the chain has its number, gives the others theirs. */
  follow(chain: Chain): void {
    const [anchor = '', given] = [...this.numbers].find(([id]) => chain.has(id)) ?? [];
    if (given === undefined) return;
    for (const [id, number] of numbersIn(chain, anchor, given)) {
      const own = this.numbers.get(id);
      if (own === number || (own === undefined && this.fix([[id, number]]))) continue;
      const owner = this.owners.get(number);
      const obstacle = own ? `it is fixed at ${own}` : owner ? `"${owner}" is` : 'there is no such number';
      this.refuse(
        `"${anchor}" is ${given}, so a secret's sum needs "${id}" to be ${number}, but ${obstacle}.\nChange or remove one of those numbers, or change the secret's "add".`,
      );
    }
  }

  /** The highest number that is needed for so many more sections. */
  lastFor(count: number): number {
    let last = 0;
    for (let left = count; left > 0; ) if (!this.owners.has(++last)) left--;
    return last;
  }
}
