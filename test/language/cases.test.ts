import { describe, expect, it } from 'vitest';
import { runScenarios } from '../../compiler/analysis/scenarios/index.ts';
import { readBookFiles } from '../../compiler/host/book-files.ts';
import { filesOf } from '../support/table.ts';

describe('the six hard cases, on a map of seven hexes', () => {
  const { graph, diagnostics, results } = runScenarios(readBookFiles('test/language/vale'));

  it('compile with no warning', () => {
    expect(diagnostics).toEqual([]);
    expect(Object.keys(graph?.map?.hexes ?? {})).toHaveLength(7);
    expect(new Set(results.map(({ name }) => name.split(':')[0])).size).toBe(6);
  });

  it.each(results)('$name', ({ faults, journal }) => {
    expect(faults, journal).toEqual([]);
  });
});

describe('a scenario fails', () => {
  const story =
    '## 1\n\n::roll[d6]\n\n- 1-3: You find a coin. :set[gold += 1]\n- 4-6: ::go[2]\n\n- [Rest](#2)\n- :go[Buy]{to=2 if="gold > 5"}\n\n## 2\n\n::end[win]';
  const run = (scenario: string) =>
    runScenarios(filesOf(story, 'state: { gold: 0 }', { 'scenarios/a.yaml': `- { name: A, ${scenario} }` }));

  it.each([
    ['dice: [1], expect: [gold == 2]', 'Expected gold == 2, but gold is 1.'],
    ['dice: []', 'The dice ran out: play needs 1d6 next.'],
    ['dice: [7]', 'The next dice, 7, are not faces of 1d6.'],
    ['dice: [4, 2]', 'These dice were never rolled: 2.'],
    [
      'dice: [1], answers: [Buy]',
      'The answer "Buy" was never used. It does not fit the question in 1: "Rest", "Buy" (closed).',
    ],
    ['dice: [4], outcome: loss', 'The outcome is "win", not "loss".'],
    ['dice: [1], reaches: [2]', 'Play never reached 2.'],
    ['dice: [4], avoids: [2]', 'Play reached 2.'],
    ['dice: [4], says: [a coin]', 'The journal never says "a coin".'],
    ['dice: [1], closed: [Rest]', '"Rest" is an open option.'],
    ['dice: [4], offers: [Rest]', 'Play is not waiting for a choice.'],
  ])('with %s', (scenario, fault) => {
    expect(run(scenario).results[0]?.faults).toEqual([fault]);
  });

  it('before it is run, if it names what the book lacks', () => {
    expect(
      run('start: 3, expect: [silver == 1]')
        .diagnostics.filter(({ file }) => file === 'scenarios/a.yaml')
        .map(({ code }) => code),
    ).toEqual(['unknown-section', 'unknown-variable']);
  });
});
