import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { nothingVanishes } from '../input/careless.ts';
import { flood, PLACES } from '../input/floods.ts';
import { PROPERTIES } from '../input/properties.ts';

const seed = Number(process.env.SEED ?? 2);

test.each(Object.entries(PROPERTIES))('%s', (_, property) =>
  fc.assert(property, { seed, numRuns: Number(process.env.RUNS ?? 2000) }),
);

describe.each(Object.entries(PLACES))('a flood in %s', (_, [fragments, length, read]) => {
  test.each(fragments)('of %j comes to an end', (fragment) =>
    expect(() => read(flood(fragment, length))).not.toThrow(),
  );
});

test('no word vanishes from a book with slips', () => fc.assert(nothingVanishes, { seed: 14, numRuns: 50_000 }));
