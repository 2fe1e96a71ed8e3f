import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { playOneGame } from '../../compiler/analysis/playtest/one-game.ts';
import { readReplay } from '../../compiler/analysis/playtest/replay.ts';
import { runScenarios } from '../../compiler/analysis/scenarios/index.ts';
import { solveExactly } from '../../compiler/analysis/solve/exact.ts';
import { Session } from '../../compiler/cli/terminal/session.ts';
import { Rulebook } from '../../engine/index.ts';
import { folderOf } from '../support/folders.ts';
import { diagnosticsOf, filesOf, graphOf } from '../support/table.ts';
import { EATING, STATE, withEating } from './support.ts';

const LAMP = 'state: { lit: false, oil: 0 }';
const LIGHTING = '## Rule\n\n:::anytime[Light the lamp]{always if="not lit"}\n:set[lit = true]\n:::';
const CAVE = `## 1\n\n:go[Walk]{to=2 if=lit}\n\n## 2\n\n::end[win]\n\n${LIGHTING}`;
const IDLE_CAVE = CAVE.replace(':set[lit = true]', 'It will not catch.').replace(' if="not lit"', '');
const TRAP = withEating('## 1\n\nA click.\n\n::go[2]\n\n## 2\n\n:set[stamina -= 6]\n\n:go[Limp on]{to=won}');

describe('the flow checks', () => {
  const found = (story: string, yaml = LAMP) =>
    diagnosticsOf(story, yaml)
      .map(({ code }) => code)
      .filter((code) => code !== 'unused-value');

  it('know that an action can open a link or an option', () => {
    expect(found(CAVE)).toEqual([]);
    expect(found(CAVE.replace(':go[Walk]{to=2 if=lit}', '::choose\n\n- :option[Walk]{if=lit} ::go[2]'))).toEqual([]);
    expect(found(CAVE.replace(':go[Walk]{to=2 if=lit}', ':set[lit = false]\n\n:go[Walk]{to=2 if=lit}'))).toEqual([]);
  });

  it('do not count on one that may itself be closed', () => {
    expect(found(CAVE.replace('"not lit"', '"oil > 0"').replace('## 1\n', '## 1\n\n:set[oil = d6 - 1]\n'))).toEqual([
      'may-be-stuck',
    ]);
  });

  it('know that an action can close the only link', () => {
    const story = (rule: string) => withEating('## 1\n\n:go[Share a meal]{to=won if="meals > 0"}', rule);
    expect(found(story(EATING), STATE)).toContain('may-be-stuck');
    expect(
      diagnosticsOf(story(EATING).replace('## 1\n', '## 1\n\n:set[meals = 1]\n'), STATE).map(({ code }) => code),
    ).toContain('may-be-stuck');
    expect(found(story(''), STATE)).not.toContain('may-be-stuck');
  });

  it('follow one to the sections that only it leads to, and out of a loop', () => {
    const story =
      '## 1\n\n:go[2]\n\n## 2\n\n:go[1]\n\n## Rule\n\n:::anytime[Wake]{always}\n::go[3]\n:::\n\n## 3\n\n:go[4]{if="oil == 0"}\n\n## 4\n\n::end';
    expect(found(story)).toEqual([]);
    expect(found(story.replace('::go[3]', 'See :see[3].'))).toEqual(['no-way-out']);
    expect(found(story.replace('::end', 'Oops.'))).toEqual(['dead-end']);
    expect(found(story.replace('::end', '::return'))).toEqual(['no-caller']);
  });

  it('report one that is never offered', () => {
    const story = (head: string) =>
      `## 1\n\nSee :see[rule].\n\n::end\n\n## Rule\n\n:::anytime[Wave]${head}\nHello.\n:::`;
    expect(found(story('{always}'))).toEqual([]);
    expect(diagnosticsOf(story(''))).toMatchObject([
      { code: 'never-offered', hint: expect.stringContaining('always') },
    ]);
    expect(found(story('{always if="oil > 0"}'))).toEqual(['never-offered']);
    expect(found(story('{always if=lit}'))).toEqual(['never-set']);
  });
});

describe('the solver', () => {
  it('eats at the best time', () => {
    // Stamina is 3 of at most 4, a meal gives 3, and two blows take d4 each.
    // Eat first: 4 must outlast 2d4, 3/16. Eat between: the first blow is 1 or 2, leaving 4 either way, so 2/4 × 3/4 = 6/16.
    const blow = (id: string, next: string) =>
      `## ${id}\n\nA blade.\n\n::roll[d4]{into=n}\n\n:set[stamina -= n]\n\n::go[${next}]`;
    const story = withEating(`${blow('1', '2')}\n\n${blow('2', 'won')}`, EATING.replace('+= 4', '+= 3'));
    const state = 'state: { stamina: { start: 3, min: 0, max: 4, at-min: dead }, meals: 1 }';
    const { win, opening, faults } = solveExactly(graphOf(story, state));
    expect([win, faults]).toEqual([6 / 16, []]);
    expect(opening[0]?.options).toEqual([
      { label: 'Continue', win: 6 / 16 },
      { label: 'Eat a meal', win: 3 / 16 },
    ]);
  });

  it('remembers a value that only an action reads', () => {
    const story =
      '## 1\n\n:set[oil = d6]\n\n:go[2]\n\n## 2\n\n::choose\n\n- :option[Wait] ::end[loss]\n\n:::anytime[Flare]{always}\n:::if[oil > 4]\n::end[win]\n:::\n:::';
    expect(solveExactly(graphOf(story, LAMP)).win).toBeCloseTo(2 / 6);
  });

  it('calls a closed question a fault only if no action opens it', () => {
    expect(solveExactly(graphOf(CAVE, LAMP))).toMatchObject({ win: 1, faults: [] });
    expect(solveExactly(graphOf(IDLE_CAVE, LAMP))).toMatchObject({
      win: 0,
      faults: [{ outcome: 'stuck', section: '1' }],
    });
  });
});

describe('the playtester', () => {
  const endings = (story: string, yaml: string, policy) => {
    const book = new Rulebook(graphOf(story, yaml));
    const games = Array.from({ length: 8 }, (_, seed) =>
      playOneGame(book, { seed: `${seed}`, policy, maxSteps: 1000 }),
    );
    return [...new Set(games.map(({ ending }) => ending.message ?? ending.outcome))].sort();
  };

  it('acts at random, never where there is a usual answer, or as a policy says', () => {
    expect(endings(TRAP, STATE, 'random')).toEqual(['loss', 'win']);
    expect(endings(TRAP, STATE, 'usual')).toEqual(['loss']);
    const glutton =
      () =>
      ({ request }) =>
        request.actions ? { action: 0 } : undefined;
    expect(endings(TRAP, STATE, glutton)).toEqual(['win']);
  });

  it('gives up only when acting does not help', () => {
    expect(endings(CAVE, LAMP, 'random')).toEqual(['win']);
    expect(endings(IDLE_CAVE, LAMP, 'usual')).toEqual(['Every choice is closed.']);
  });
});

it('a scenario names an action among its answers, and passes a stop by itself', () => {
  const scenarios = `- { name: Fed, answers: [Eat], outcome: waiting, offers: [Limp, Eat], expect: [stamina == 3] }
- { name: Full, answers: [Eat, Eat], outcome: waiting, closed: [Eat] }
- { name: Hungry, outcome: loss }`;
  const { results } = runScenarios(filesOf(TRAP, STATE, { 'scenarios/a.yaml': scenarios }));
  expect(results.map(({ faults }) => faults)).toEqual([[], [], []]);
});

it('the terminal takes an action by its letter, undoes it, and keeps it in a replay', () => {
  const book = { folder: '.', graph: graphOf(TRAP, STATE) };
  const file = join(folderOf({}), 'game.json');
  const printed = [];
  const session = new Session(book, 'seed', false, (text) => printed.push(text));
  session.begin();
  expect(printed.at(-1)).toBe('  1. Continue (usual)\nAt any time:\n  a. Eat a meal');
  for (const line of ['a', 'eat a meal', 'undo', '', `save ${file}`]) session.hear(line);
  const { answers } = readReplay(file);
  expect(answers).toEqual([{ action: 0 }, { choice: 0 }]);
  const again = new Session(book, 'seed', false, () => undefined);
  again.begin(answers);
  again.hear('1');
  expect(again.ending?.outcome).toBe('win');
});
