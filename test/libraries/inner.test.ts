import { expect, test } from 'vitest';
import { graphOf, Table } from '../support/table.ts';

const LIBRARY = {
  'tides/library.yaml': 'name: tides\ndirectives: { wade: wading }',
  'tides/sections/rules.md': `## Wading

::says[Wade across]

The water is cold.

\`\`\`rule
call sounding
return
\`\`\`

## Sounding

\`\`\`rule
note "It is deep."
return
\`\`\`
`,
};

test("a library's unprinted helper is marked, and play names the printed rule that called it", () => {
  const graph = graphOf('## Ford\n\nA river.\n\n::wade\n\n::end', 'use: [./tides]', LIBRARY);
  expect(graph.sections.filter(({ inner }) => inner).map(({ id }) => id)).toEqual(['tides.sounding']);
  const notes = new Table(graph).journal.filter(({ kind }) => kind === 'note');
  expect(notes).toMatchObject([{ rule: { id: 'tides.wading', name: 'Wading' } }]);
});
