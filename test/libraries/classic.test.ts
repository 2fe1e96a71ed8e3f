import { expect, test } from 'vitest';
import { runScenarios } from '../../compiler/analysis/scenarios/index.ts';
import { readBookFiles } from '../../compiler/host/book-files.ts';

test.each(['test/libraries/arena', 'templates/classic'])('the scenarios of %s pass', (folder) => {
  const { diagnostics, results } = runScenarios(readBookFiles(folder), {});
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(results.length).toBeGreaterThan(0);
  expect(results.filter(({ faults }) => faults.length > 0)).toEqual([]);
});
