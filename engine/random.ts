import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Dice } from '../schema/value.ts';
import { facesOf } from './dice.ts';

/** Spreads a seed over the generator's four words, so that seeds such as "1" and "2" give unrelated games. */
function stateFrom(seed: string): number[] {
  return [0x9e3779b9, 0x85ebca6b, 0xc2b2ae35, 0x27d4eb2f].map((start) => {
    let word = start;
    for (let index = 0; index < seed.length + 3; index++) {
      word = Math.imul(word ^ (seed.charCodeAt(index) || 0), 0x2c1b3c6d);
      word ^= word >>> 15;
    }
    return word | 0;
  });
}

/** Seeded dice. The same seed gives the same rolls on every machine. */
export class Random {
  private readonly generator: RandomGenerator;

  constructor(seedOrState: string | number[]) {
    this.generator = xoroshiro128plusFromState(typeof seedOrState === 'string' ? stateFrom(seedOrState) : seedOrState);
  }

  between(low: number, high: number): number {
    return uniformInt(this.generator, low, high);
  }

  roll(dice: Dice): number[] {
    const [low, high] = facesOf(dice);
    const faces: number[] = [];
    while (faces.length < dice.count) faces.push(this.between(low, high));
    return faces;
  }

  get state(): number[] {
    return [...this.generator.getState()];
  }
}
