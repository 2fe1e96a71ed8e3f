import type { Value } from '../../../schema/value.ts';
import { Failure } from '../../host/failure.ts';

/** For each result, the number of equally likely ways to get it. */
export type Outcomes<Result = Value> = Map<Result, bigint>;

const MOST_PAIRS = 4_000_000;
const MOST_DIGITS = 20_000_000;

export const tooMany = (): Failure =>
  new Failure('That has too many outcomes to count exactly. Try fewer dice, or fewer sides.');

export function add<Result>(outcomes: Outcomes<Result>, result: Result, ways: bigint): void {
  if (ways > 0n) outcomes.set(result, (outcomes.get(result) ?? 0n) + ways);
}

export const totalOf = (outcomes: Outcomes<unknown>): bigint =>
  [...outcomes.values()].reduce((sum, ways) => sum + ways, 0n);

export function mapped<From, To>(outcomes: Outcomes<From>, change: (result: From) => To): Outcomes<To> {
  const result: Outcomes<To> = new Map();
  for (const [from, ways] of outcomes) add(result, change(from), ways);
  return result;
}

export function paired(a: Outcomes, b: Outcomes, combine: (x: Value, y: Value) => Value): Outcomes {
  if (a.size * b.size > MOST_PAIRS) throw tooMany();
  const result: Outcomes = new Map();
  for (const [x, these] of a) for (const [y, those] of b) add(result, combine(x, y), these * those);
  return result;
}

function gcd(a: bigint, b: bigint): bigint {
  while (b > 0n) [a, b] = [b, a % b];
  return a;
}

/** One of several things happens, each with its own number of ways. */
export function mixed(parts: [Outcomes, bigint][]): Outcomes {
  const totals = parts.map(([outcomes]) => totalOf(outcomes));
  const common = totals.reduce((multiple, total) => (multiple / gcd(multiple, total)) * total, 1n);
  const result: Outcomes = new Map();
  for (const [index, [outcomes, weight]] of parts.entries()) {
    const scale = (weight * common) / (totals[index] as bigint);
    for (const [value, ways] of outcomes) add(result, value, ways * scale);
  }
  return result;
}

/**
 * Adds two large rolls with a single multiplication, by writing each as one huge number with a wide digit for each
 * total (Kronecker substitution). Gives nothing where going through the pairs is as good.
 */
export function convolved(a: Outcomes<number>, b: Outcomes<number>): Outcomes | undefined {
  if (Math.min(a.size, b.size) < 50) return undefined;
  const width = (totalOf(a) * totalOf(b)).toString(16).length;
  const ends = (outcomes: Outcomes<number>): [number, number] =>
    [...outcomes.keys()].reduce<[number, number]>(
      ([low, high], n) => [Math.min(low, n), Math.max(high, n)],
      [Infinity, -Infinity],
    );
  const [[lowA, highA], [lowB, highB]] = [ends(a), ends(b)];
  const length = highA - lowA + highB - lowB + 1;
  if (length * width > MOST_DIGITS || length > a.size * b.size) return undefined;
  const packed = (outcomes: Outcomes<number>, low: number, high: number): bigint =>
    BigInt(
      `0x${Array.from({ length: high - low + 1 }, (_, i) => (outcomes.get(low + i) ?? 0n).toString(16).padStart(width, '0')).join('')}`,
    );
  const digits = (packed(a, lowA, highA) * packed(b, lowB, highB)).toString(16).padStart(length * width, '0');
  const result: Outcomes = new Map();
  for (let i = 0; i < length; i++)
    add(result, lowA + lowB + i, BigInt(`0x${digits.slice(i * width, (i + 1) * width)}`));
  return result;
}

/** Gives a function that writes a count of ways over the total, in lowest terms. */
export function fractionsOver(total: bigint): (ways: bigint) => string {
  // The total is made of the dice's sides, so its factors are small, and dividing them out beats Euclid on long numbers.
  const primes: bigint[] = [];
  for (let [rest, prime] = [total, 2n]; rest > 1n; prime++) {
    if (rest % prime === 0n) primes.push(prime);
    while (rest % prime === 0n) rest /= prime;
  }
  return (ways) => {
    if (ways === 0n) return '0/1';
    let [top, bottom] = [ways, total];
    for (const prime of primes)
      while (top % prime === 0n && bottom % prime === 0n) [top, bottom] = [top / prime, bottom / prime];
    return `${top}/${bottom}`;
  };
}
