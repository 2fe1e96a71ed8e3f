import { expect, test } from 'vitest';
import { compileFiles, plainText } from '../../compiler/index.ts';

function printedCells(between) {
  const { graph } = compileFiles({
    'book.yaml': 'title: Parts',
    'sections/a.md': '## 1\n\n::table[scores]\n\n::end\n',
    'tables/scores.yaml': `
across: { heads: [1, 2, 3], ${between} parts: { first: number, second: number } }
rows:
  - { key: plate, cells: [5, [6, 3], [6, 0]] }
`,
  });
  return graph.tables[0].grid.rows[0].slice(1).map(plainText);
}

test('a part that is left out of a cell is not printed, though a typed 0 is', () => {
  expect(printedCells('')).toEqual(['5', '6 + 3', '6 + 0']);
});

test('"between" is printed between the parts', () => {
  expect(printedCells('between: " / ",')).toEqual(['5', '6 / 3', '6 / 0']);
});
