import { describe, expect, test } from 'vitest';
import { runScenarios } from '../../compiler/analysis/scenarios/index.ts';
import { readBookFiles } from '../../compiler/host/book-files.ts';
import { compileBook } from '../../compiler/index.ts';
import { books, endingsOf, unfinished } from './books.ts';

describe.each(books)('$name', ({ folder }) => {
  test('has no errors and no warnings', () => {
    expect(compileBook(folder).diagnostics).toEqual([]);
  });

  test('passes its scenarios', () => {
    const { results } = runScenarios(readBookFiles(folder));
    expect(results.length).toBeGreaterThan(0);
    expect(results.flatMap(({ name, faults }) => faults.map((fault) => `${name}: ${fault}`))).toEqual([]);
  });

  test('brings 20 random games to an ending', () => {
    expect(unfinished(endingsOf(folder, 20))).toEqual([]);
  });
});
