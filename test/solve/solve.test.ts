import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { playOneGame } from '../../compiler/analysis/playtest/one-game.ts';
import { bestPlay } from '../../compiler/analysis/solve/best-play.ts';
import { solveExactly } from '../../compiler/analysis/solve/exact.ts';
import { facesFor, throwsOf } from '../../compiler/analysis/solve/moves.ts';
import { compileBook, Rulebook } from '../../compiler/index.ts';
import { totalOf } from '../../engine/dice.ts';
import { waysOf } from '../../engine/distribution.ts';
import { graphOf } from '../support/table.ts';

const rule = (code) => `## 1\n\`\`\`rule\n${code}\n\`\`\``;

const CRAPS = rule(`let point = 2d6
if point == 7 or point == 11: end win
if point < 4 or point == 12: end loss
repeat:
  let next = 2d6
  if next == point: end win
  if next == 7: end loss`);

const walk = (goal, test) =>
  rule(`while n > 0 and n < ${goal}:\n  if ${test}: n += 1\n  else: n -= 1\nif n > 0: end win\nend loss`);

const BETTING = rule(`while n > 0 and n < 16:
  let stake = ask "Stake?" number from 1 to min(n, 16 - n)
  if d3 == 1: n += stake
  else: n -= stake
if n > 0: end win
end loss`);

const ruin = (odds, from, goal) => (1 - odds ** from) / (1 - odds ** goal);

describe('solve', () => {
  it.each([
    ['craps', CRAPS, '', 244 / 495],
    ["a fair gambler's ruin", walk(2000, 'd2 == 1'), 'state: { n: 700 }', 700 / 2000],
    ["an unfair gambler's ruin", walk(30, 'd100 <= 49'), 'state: { n: 20 }', ruin(51 / 49, 20, 30)],
    // Bold play is best: 5 must double to 10, which wins at once or leaves 4, which must double twice.
    ['betting against the odds', BETTING, 'state: { n: 5 }', (1 / 3) * (1 / 3 + (2 / 3) * (1 / 9))],
    [
      'a loop that is rarely left',
      rule('repeat:\n  let n = 8d6\n  if n == 48: end win\n  if n == 9: end loss'),
      '',
      1 / 9,
    ],
    [
      'a long shot that can be tried for ever',
      rule(
        'repeat:\n  choose:\n    option "Toss":\n      if d2 == 1: end win\n      end loss\n    option "Try":\n      if 10d6 == 60: end win',
      ),
      '',
      1,
    ],
    [
      'a loop that is no better than it looks',
      '## 1\n:go[1] or :go[2]\n## 2\n::roll[d4]\n\n- 1: ::end[win]\n- 2-4: ::end',
      '',
      1 / 4,
    ],
    [
      'a rolled stat',
      '## 1\n::roll[d6 <= luck]\n\n- yes: ::end[win]\n- no: ::end[loss]',
      'state: { luck: 1d4 }',
      10 / 24,
    ],
    [
      'two rerolls, kept wisely',
      rule(
        'let n = d6\nrepeat 2 times:\n  choose:\n    option "Keep": stop\n    option "Again": n = d6\nif d6 <= n: end win\nend loss',
      ),
      '',
      14 / 3 / 6,
    ],
    [
      'a walk in the plane',
      rule(
        'while max(x, -x, y, -y) < 9:\n  roll d4:\n    1: x += 1\n    2: x -= 1\n    3: y += 1\n    4: y -= 1\nif x == 9: end win\nend loss',
      ),
      'state: { x: 0, y: 0 }',
      1 / 4,
    ],
    [
      'a choice of several',
      rule('let kept = ask "Which?" some of [1, 2, 3, 4] from 0 to 2\nif d10 <= sum(kept, it): end win\nend loss'),
      '',
      7 / 10,
    ],
    [
      'a counter that nothing tests, and a visit that something does',
      '## 1\n::set[steps += 1]\n:go[2] or :go[3]\n## 2\n:go[1]\n## 3\n:::if[visited(2)]\n::end[win]\n:::\n::end[loss]',
      'state: { steps: 0 }',
      1,
    ],
    [
      'a value that only a gathered link still needs',
      '## 1\n:go[3]{if="n > 4"} or :go[4].\n::call[2]\n## 2\n::do[roll d6]\n::return\n## 3\n::end[win]\n## 4\n::end',
      'state: { n: 1d6 }',
      1 / 3,
    ],
    [
      'a value that only a trigger or a modifier needs',
      rule(
        'modify luck by n\nwhen dawn if m > 1: end loss\nroll d2\nannounce dawn\nlet total = roll d2 as luck\nif total == 4: end win\nend loss',
      ),
      'state: { n: 1d2, m: 1d3 }\nmoments: { dawn: dawn }\nrolls: { luck: Luck }',
      1 / 12,
    ],
  ])('%s', (_, story, yaml, win) => {
    expect(solveExactly(graphOf(story, yaml)).win).toBeCloseTo(win, 11);
  });

  it('agrees with plain value iteration on random tangles', () => {
    const place = fc.nat(9);
    const state = fc.record({ next: fc.uniqueArray(place, { minLength: 1, maxLength: 3 }), rolls: fc.boolean() });
    const agrees = (made) => {
      const states = [
        { next: [] },
        { next: [] },
        ...made.map(({ next, rolls }) => (rolls ? { next, chances: next.map(() => 1 / next.length) } : { next })),
      ];
      const wins = states.map((_, index) => Number(index === 1));
      for (let round = 0; round < 20_000; round++) {
        for (let index = 2; index < states.length; index++) {
          const after = states[index].next.map((to) => wins[to]);
          wins[index] = states[index].chances ? after.reduce((a, b) => a + b) / after.length : Math.max(...after);
        }
      }
      for (const [index, win] of bestPlay(states).wins.entries()) expect(win).toBeCloseTo(wins[index], 10);
    };
    fc.assert(fc.property(fc.array(state, { minLength: 8, maxLength: 8 }), agrees), { seed: 3, numRuns: 60 });
  });

  it('finds a throw for every total', () => {
    for (const dice of [
      { count: 3, sides: 6 },
      { count: 4, sides: 6, keep: 3 },
      { count: 3, sides: 8, keep: -2 },
      { count: 2, sides: 6, digits: true },
    ]) {
      for (const total of waysOf(dice).keys()) expect(totalOf(dice, facesFor(dice, total))).toBe(total);
      expect(throwsOf(dice).reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 14);
    }
  });

  it.each([
    ['craps, which has no choices', graphOf(CRAPS), 'random'],
    [
      'betting, played boldly',
      graphOf(BETTING, 'state: { n: 5 }'),
      () =>
        ({ request }) => ({ number: request.max }),
    ],
  ])('agrees with a playtest of %s', (_, graph, policy) => {
    const [book, games, { win }] = [new Rulebook(graph), 4000, solveExactly(graph)];
    const won = Array.from({ length: games }, (_, game) =>
      playOneGame(book, { seed: `${game}`, policy, maxSteps: 100 }),
    ).filter(({ ending }) => ending.outcome === 'win');
    expect(Math.abs(won.length / games - win)).toBeLessThan(4 * Math.sqrt((win * (1 - win)) / games));
  });

  it('names the best opening, what it depends on, and the endings out of reach', () => {
    const story = `## 1\n- :go[Leap]{to=2}\n- :go[Climb]{to=3}\n## 2\n::roll[d6 <= luck]\n\n- yes: ::end[win]\n- no: ::end[loss]\n
## 3\n::roll[d12]\n\n- 1-5: ::end[win]\n- 6-12: ::go[4]\n\n## 4\n:::if[luck * luck == 8]\n::end[win]\n:::\n::end[loss]`;
    const { win, opening, unreachable } = solveExactly(graphOf(story, 'state: { luck: 1d6 }'));
    expect(win).toBeCloseTo((2 * (5 / 12) + (3 + 4 + 5 + 6) / 6) / 6, 12);
    expect(opening).toMatchObject([
      { step: 1, best: 'Leap', when: { luck: [3, 6] }, chance: expect.closeTo(4 / 6) },
      {
        step: 1,
        best: 'Climb',
        when: { luck: [1, 2] },
        options: [{ win: expect.closeTo(1 / 4) }, { win: expect.closeTo(5 / 12) }],
      },
    ]);
    expect(unreachable).toMatchObject([{ section: '4', outcome: 'win' }]);
  });

  it('pays the toll', () => {
    expect(solveExactly(compileBook('test/format/toll-bridge').graph)).toMatchObject({
      win: 1,
      opening: [{ section: '1' }],
    });
  });
});
