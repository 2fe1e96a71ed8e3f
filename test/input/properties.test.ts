import fc from 'fast-check';
import { test } from 'vitest';
import { PROPERTIES } from './properties.ts';

test.each(Object.entries(PROPERTIES))('%s', (_, property) => fc.assert(property, { seed: 1, numRuns: 40 }));
