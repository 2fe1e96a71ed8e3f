import { expect, test } from 'vitest';
import { runScenarios } from '../../compiler/analysis/scenarios/index.ts';

function journalOf(text) {
  const { results, diagnostics } = runScenarios({
    'book.yaml': 'title: Mist\nrolls:\n  lost: Getting lost\n',
    'sections/1.md': `## 1\n\n${text}\n\n::end\n`,
    'scenarios/1.yaml': '- name: Play\n',
  });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return results[0].journal;
}

test('play tells of a modifier in the words that its author gave', () => {
  const journal = journalOf('Mist falls. :do[modify lost by 1]{say="Paths are harder to keep."} You go on.');
  expect(journal).toContain('Mist falls. Paths are harder to keep. You go on.');
});

test('play tells of a modifier that has no wording of its own', () => {
  expect(journalOf('Mist falls. :do[modify lost by 1]')).toMatch(/Mist falls\. .*1.*getting lost/i);
});

test('a modifier worded as nothing stays silent', () => {
  expect(journalOf('Mist falls. :do[modify lost by 1]{say=""}')).not.toMatch(/lost/i);
});
