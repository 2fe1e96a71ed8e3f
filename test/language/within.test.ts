import { expect, test } from 'vitest';
import { graphOf, playOf, printOf } from '../support/table.ts';

const STATE = 'state: { busy: { is: within(@duel) }, before: true, inside: false, deeper: false, after: true }';
const story = (ending: string) => `## Yard

:set[before = busy]

::call[Duel]

::go[Home]

## Duel

:set[inside = busy]

::call[Feint]

::return

## Feint

:set[deeper = busy]

${ending}

## Home

:set[after = busy]

::end`;

test.each(['::return', '::go[Home]{leave}'])('within holds in a section and its calls, until %s', (ending) => {
  expect(playOf(story(ending), STATE).values).toEqual({ before: false, inside: true, deeper: true, after: false });
});

test('within is worded for paper', () => {
  const graph = graphOf('## Yard\n\n:::if[not within(@duel)]\nRest.\n:::\n\n::end\n\n## Duel\n\n::end');
  expect(printOf(graph)).toContain('If you are not in the middle of Duel:');
});
