import { describe, expect, it } from 'vitest';
import { graphOf } from '../support/table.ts';
import { choose, edited, openOf, played, restored } from './support.ts';

const BOUNTY = '- :option[Collect the bounty on the bandti]{ONCE} The reeve counts it out. :set[gold += 100]\n';
const ALMS = '- :option[Beg for alms]{ONCE} A coin drops. :set[gold += 1]\n';
const BOAST = '- :option[Boast of your deeds]{ONCE} Nobody listens.\n';
const STORY = `## Hall

::choose[What will you do?]{repeat}

${BOUNTY}${ALMS}- :option[Leave]{done} You bow.

Go out to :go[yard].

## Yard

- Go in again: :go[hall].
- Ride away: :go[home].

## Home

::end[win]
`;
const book = (story: string, once: string, yaml = '') =>
  graphOf(story.replaceAll('ONCE', once), `id: fair\nstate: { gold: 0 }\n${yaml}`);

const RENAMED: [string, string][] = [
  ['## Hall', '## Court'],
  ['[hall]', '[court]'],
];
const EDITS: [string, [string, string][], string[], string?][] = [
  ['a typo mended', [['bandti', 'bandit']], ['Beg for alms']],
  ['a wholly new label', [['Collect the bounty on the bandti', 'Demand payment']], ['Beg for alms']],
  [
    'a new label and new text',
    [['Collect the bounty on the bandti]{ONCE} The reeve counts it out.', 'Demand payment]{ONCE} He sighs.']],
    ['Beg for alms'],
  ],
  [
    'a typo mended and another sum',
    [
      ['bandti', 'bandit'],
      ['100', '80'],
    ],
    ['Beg for alms'],
  ],
  ['another order', [[BOUNTY + ALMS, ALMS + BOUNTY]], ['Beg for alms']],
  ['an option put before it', [[BOUNTY, BOAST + BOUNTY]], ['Boast of your deeds', 'Beg for alms']],
  ['its place taken by another option', [[BOUNTY, BOAST]], ['Boast of your deeds', 'Beg for alms']],
  ['a rename', RENAMED, ['Beg for alms'], 'aliases: { hall: court }'],
  [
    'all of those at once',
    [[BOUNTY + ALMS, BOAST + ALMS + BOUNTY], ['bandti', 'bandit'], ['Beg for alms', 'Plead'], ...RENAMED],
    ['Boast of your deeds', 'Plead'],
    'aliases: { hall: court }',
  ],
];

describe.each(['once', 'once=visit'])('an option that is spent by %s', (once) => {
  it.each(EDITS)('is still the only one, at its question, after %s', (_, pairs, open, yaml) => {
    const game = restored(played(book(STORY, once), 'bounty'), book(edited(STORY, ...pairs), once, yaml));
    expect([openOf(game), game.position.values.gold, game.changes]).toEqual([[...open, 'Leave'], 100, []]);
  });
});

describe('an option that was spent in a section since left', () => {
  const left = () => played(book(STORY, 'once'), 'bounty', 'Leave', 'Go out');

  it.each(EDITS)('is still the only one after %s', (_, pairs, open, yaml) => {
    const game = restored(left(), book(edited(STORY, ...pairs), 'once', yaml));
    expect([openOf(choose(game, 'Go in')), game.changes]).toEqual([[...open, 'Leave'], []]);
  });

  it('stays spent when its heading is changed by hand, with no alias', () => {
    const game = restored(left(), book(edited(STORY, ...RENAMED), 'once'));
    expect(openOf(choose(game, 'Go in'))).toEqual(['Beg for alms', 'Leave']);
  });

  it('stays spent through one edition after another', () => {
    const second = edited(STORY, ['bandti', 'bandit']);
    const third = edited(second, ['Collect the bounty on the bandit', 'Demand payment'], [ALMS, ALMS + BOAST]);
    const game = restored(restored(left(), book(second, 'once')), book(third, 'once'));
    expect(openOf(choose(game, 'Go in'))).toEqual(['Beg for alms', 'Boast of your deeds', 'Leave']);
  });

  it('stays spent when it is moved to a new section, or taken out and later put back', () => {
    const office = `\n## Office\n\n::choose\n\n${BOUNTY}- :option[Sit] You sit.\n\n::end`;
    const moved = edited(STORY, [BOUNTY, ''], ['[home]', '[office]']) + office;
    expect(openOf(choose(restored(left(), book(moved, 'once')), 'Ride'))).toEqual(['Sit']);
    const without = restored(left(), book(edited(STORY, [BOUNTY, '']), 'once'));
    expect(openOf(choose(restored(without, book(STORY, 'once')), 'Go in'))).toEqual(['Beg for alms', 'Leave']);
  });

  it('is not taken for a twin that differs by a word', () => {
    const doors = (...colours: string[]) =>
      book(
        edited(STORY, [
          BOUNTY + ALMS,
          colours.map((c) => `- :option[Open the ${c} door]{ONCE} :set[gold += 1]\n`).join(''),
        ]),
        'once',
      );
    const game = played(doors('red', 'blue'), 'red', 'Leave', 'Go out');
    expect(openOf(choose(restored(game, doors('blue')), 'Go in'))).toEqual(['Open the blue door', 'Leave']);
    expect(openOf(choose(restored(game, doors('green', 'blue', 'red')), 'Go in'))).toHaveLength(3);
  });
});

it('remembers which option was tried, when a question that can be retried is reordered', () => {
  const [talk, run] = ['- :option[Talk] ::call[parley]\n', '- :option[Run] ::go[home]\n'];
  const story = `## 1\n\n::choose{retry}\n\n${talk}${run}\n::end[loss]\n\n## Parley\n\n::choose\n\n- :option[Give up] ::retry\n- :option[Go on] ::return\n\n## Home\n\n::end[win]`;
  const game = restored(played(book(story, ''), 'Talk'), book(edited(story, [talk + run, run + talk]), ''));
  expect([openOf(choose(game, 'Give up')), game.changes]).toEqual([['Run'], []]);
});
