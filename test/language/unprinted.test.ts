import { expect, test } from 'vitest';
import { withoutUnprinted } from '../../engine/unprinted.ts';
import { diagnosticsOf, graphOf, playOf, printOf } from '../support/table.ts';

const YAML = 'state: { coins: 0 }';
const TALLY = '## Tally\n\n::unprinted\n\nThe clerk counts. :set[coins += 1]\n\n::return\n';
const BARE = '## Tally\n\n```rule\ncoins += 1\nreturn\n```\n';
const printedIds = (story) => withoutUnprinted(graphOf(story, YAML)).sections.map(({ id }) => id);
const faults = (story, yaml = YAML) =>
  diagnosticsOf(story, yaml).flatMap(({ code, line, message }) => (code === 'paper-dead-end' ? [[line, message]] : []));

test('an unprinted section is played, and neither it nor the call to it is printed', () => {
  const story = `## 1\n\nA desk.\n\n::call[tally]\n\n::end\n\n${TALLY}`;
  expect(playOf(story, YAML).values.coins).toBe(1);
  expect(printedIds(story)).toEqual(['1']);
  expect(printOf(graphOf(story, YAML))).not.toMatch(/tally/i);
  expect(faults(story)).toEqual([]);
});

test('a call prints only the sentence of an unprinted section', () => {
  const story = `## 1\n\n::call[tally]\n\n::end\n\n${TALLY}\n::says[Take a coin]\n`;
  expect(graphOf(story, YAML).sections[0].body[0].children).toEqual(['Take a coin.']);
});

test('a helper with no prose is printed only if the printed text sends a reader to it', () => {
  expect(printedIds(`## 1\n\nA desk.\n\n::call[tally]{say=""}\n\n::end\n\n${BARE}`)).toEqual(['1']);
  expect(printedIds(`## 1\n\n::call[tally]\n\n::end\n\n${BARE}`)).toEqual(['1', 'tally']);
  const forScreen = '## Tally\n\n:::screen\nClink.\n:::\n\n:set[coins += 1]{say=""}\n\n::return\n';
  expect(printedIds(`## 1\n\nA desk.\n\n::call[tally]{say=""}\n\n::end\n\n${forScreen}`)).toEqual(['1']);
});

test('later parts keep their places, and a part that is emptied loses its heading', () => {
  const story = `## 1\n\n::call[tally]\n\n::go[2]\n\n# Helpers\n\n${TALLY}\n# Later\n\n## 2\n\n::end\n`;
  const { parts } = withoutUnprinted(graphOf(story, YAML));
  expect(parts.map(({ title, before }) => [title, before])).toEqual([
    ['', 1],
    ['Later', 1],
  ]);
});

const HIDDEN = '## 2\n\n::unprinted\n\nGone.\n\n::end\n';

test.each(['Turn to :go[2].', '::go[2]', 'See :see[2].\n\n::end'])('%s is reported', (way) => {
  expect(faults(`## 1\n\n${way}\n\n${HIDDEN}`)).toEqual([[3, 'On paper, this leads to "2", which is not printed.']]);
});

test('so are an unprinted start, a limit that leads to one, and a call that never comes back', () => {
  expect(faults(HIDDEN)).toEqual([[1, expect.stringContaining('no beginning')]]);
  expect(faults(`## 1\n\nOn.\n\n::call[2]\n\n${HIDDEN}`)).toEqual([[5, expect.stringContaining('no way on')]]);
  const limit = 'state: { coins: { start: 1, min: 0, at-min: 2 } }';
  expect(faults(`## 1\n\n:set[coins -= 1]\n\n::end\n\n${HIDDEN}`, limit)).toHaveLength(1);
});

test('a way that is only for the screen is not', () => {
  const story = `## 1\n\n:::screen\nTurn to :go[2].\n:::\n\nTurn to :go[3].\n\n${HIDDEN}\n## 3\n\n::end\n`;
  expect(faults(story)).toEqual([]);
});
