import { describe, expect, it } from 'vitest';
import { guideTo } from '../../compiler/output/booklet/guide.ts';
import { journalText } from '../../compiler/output/text/journal.ts';
import { AnswerError, Game, plainText } from '../../engine/index.ts';
import { edited, restored } from '../editions/support.ts';
import { graphOf, printOf } from '../support/table.ts';
import { actionsOf, answersOf, EATING, gameOf, STATE, take, withEating } from './support.ts';

const FORK = '## 1\n\nA thorn. :set[stamina -= 1]\n\n- :go[Climb]{to=won if="stamina >= 8"}\n- :go[Sit]{to=dead}';
const action = (head: string, body: string) => `## Rule\n\n:::anytime${head}\n${body}\n:::`;
const PRAYING = action(
  '[Pray]{always}',
  '::choose[To whom?]\n\n- :option[Sun] :set[stamina += 1]\n- :option[Moon] Silence.',
);

describe('a thing done at any time', () => {
  it('brings back the question with fresh guards, and repeats no text or effect', () => {
    const game = gameOf(FORK);
    expect([actionsOf(game), answersOf(game)]).toEqual([['Eat a meal'], ['Sit']]);
    take(game, 'Eat');
    expect(game.position.values).toEqual({ stamina: 5 - 1 + 4, meals: 1 });
    expect(answersOf(game)).toEqual(['Climb', 'Sit']);
    expect(journalText(game.journal).match(/A thorn/g)).toHaveLength(1);
    expect(take(game, 'Eat').request.actions).toBeUndefined();
  });

  it('is offered beside a number, whose limits are worked out again', () => {
    const game = gameOf('## 1\n\n:do[let n = ask "Stake?" number from 0 to stamina]\n\n::end');
    expect(take(game, 'Eat').request).toMatchObject({ kind: 'number', max: 9 });
  });

  it('is offered beside a word to type', () => {
    const game = gameOf('## 1\n\n:do[let word = ask "The password?" text]\n\n::end');
    expect([take(game, 'Eat').request.kind, game.position.values.meals]).toEqual(['text', 1]);
  });

  it('begins where play meets it, and lasts as long as it is told to', () => {
    const story = `## 1\n\n:go[2]\n\n## 2\n\n:::anytime[Drink]{once}\n:set[stamina = 20]\n:::\n
:::anytime[Shout]{until="visited(2)"}\nNo one comes.\n:::\n\n:go[3]\n\n## 3\n\n:go[won]`;
    const game = gameOf(story, '');
    expect(actionsOf(game)).toEqual([]);
    expect(actionsOf(take(game, '2'))).toEqual(['Drink', 'Shout']);
    expect(actionsOf(take(game, '3'))).toEqual(['Drink']);
    expect(actionsOf(take(game, 'Drink'))).toEqual([]);
  });

  it('is shown closed only if it says why, and is then refused', () => {
    const game = gameOf(FORK, action('[Fly]{always if="stamina > 9" why="You are too weak."}', 'You fly.'));
    expect(game.request.actions).toMatchObject([{ open: false, why: ['You are too weak.'] }]);
    const before = game.save();
    for (const index of [0, 1, -1]) expect(() => game.answer({ action: index })).toThrow(AnswerError);
    expect(game.save()).toEqual(before);
  });

  it('may ask, and nothing is offered inside it', () => {
    const game = take(gameOf(FORK, `${EATING}\n\n${PRAYING}`), 'Pray');
    expect([actionsOf(game), answersOf(game)]).toEqual([[], ['Sun', 'Moon']]);
    expect(() => game.answer({ action: 0 })).toThrow(AnswerError);
    expect(actionsOf(take(game, 'Sun'))).toEqual(['Eat a meal', 'Pray']);
  });

  it("may roll the player's own dice, and kill", () => {
    const game = gameOf(FORK, action('[Taste it]{always}', ':set[stamina -= d6]'));
    game.ownDice = true;
    take(game, 'Taste').answer({ faces: [3] });
    expect(answersOf(game)).toEqual(['Sit']);
    take(game, 'Taste').answer({ faces: [1] });
    expect(game.position.over?.outcome).toBe('loss');
  });

  it.each(['::go[3]', 'Turn to :go[3].'])('leaves every pending call by %s, and is offered again', (way) => {
    const story = '## 1\n\n::call[2]\n\n::end\n\n## 2\n\n:go[won]\n\n## 3\n\nHome. :go[won]';
    const game = take(gameOf(story, action('[Vanish]{always}', way)), 'Vanish');
    if (way.startsWith('Turn')) game.answer({ choice: 0 });
    expect(game.position.frames.map(({ unit }) => unit)).toEqual(['3']);
    expect(actionsOf(game)).toEqual(['Vanish']);
  });

  it('can be written in a rule block, and leaves alone a menu called anytime', () => {
    const rule = `## Rule\n\nRules.\n\n\`\`\`rule\nalways offer "Eat ({meals})" at any time if meals > 0: meals -= 1
always offer "Nap" in anytime: stamina += 1\n\`\`\``;
    const game = gameOf('## 1\n\n::choose{from=anytime}\n\n::end', rule, '\nmenus: { anytime: naps }');
    expect([actionsOf(game), answersOf(game)]).toEqual([['Eat (2)'], ['Nap']]);
  });
});

describe('play stops for the player to act', () => {
  const TRAP = '\n\n## 2\n\n:set[stamina -= 6]\n\n::go[won]';

  it.each([
    ['a move', '::go[2]'],
    ['a call', '::call[2]\n\n::end'],
    ['a roll', '::roll[d6]\n\n- 1-6: ::go[2]'],
    ['a usual link', ':go[On]{to=2 usual}'],
    ['a usual option', '::choose\n\n- :option[On]{usual} Yes.\n\n::go[2]'],
  ])('before %s, and stays until told to go on', (_, way) => {
    const game = gameOf(`## 1\n\nA click underfoot.\n\n${way}${TRAP}`);
    for (const _meal of [1, 2]) {
      expect(game.request.pause).toBe(true);
      take(game, 'Eat');
    }
    expect(game.request.pause).toBe(true);
    game.answer(game.request.usual);
    expect([game.position.over?.outcome, game.position.values.stamina]).toEqual(['win', 5 + 8 - 6]);
  });

  it('not when nothing can be done, nothing is new, or the move is in a sentence or a rule block', () => {
    const ended = (story: string, rule = EATING) => gameOf(story, rule).position.over?.outcome;
    expect(ended('## 1\n\nText.\n\n::go[won]', EATING.replace('> 0', '> 2'))).toBe('win');
    expect(ended('## 1\n\n::go[won]')).toBe('win');
    expect(ended('## 1\n\nText :call[won] here.\n\n::end')).toBe('win');
    expect(ended('## 1\n\nTurn to :see[won].\n\n```rule aloud\ngo won\n```')).toBe('win');
    const chosen = take(gameOf('## 1\n\nText.\n\n::choose\n\n- :option[A] ::go[won]\n- :option[B] ::go[dead]'), 'A');
    expect(chosen.position.over?.outcome).toBe('win');
  });

  it('even after a routine question that was answered for the player', () => {
    const game = gameOf('## 1\n\nText. :do[let n = ask "How many?" number from 0 to 3 usually 0]\n\n::go[won]');
    expect(game.request.pause).toBeUndefined();
    game.answer(game.request.usual);
    expect(answersOf(game)).toEqual(['Continue']);
  });
});

describe('a question whose every answer is closed', () => {
  const WALL = '## 1\n\n:go[Climb]{to=won if="stamina >= 13"}';

  it('is put while an action is open, with a way to give up', () => {
    const game = gameOf(WALL);
    expect(answersOf(game)).toEqual(['Give up']);
    expect(answersOf(take(game, 'Eat', 'Eat'))).toEqual(['Climb']);
    expect(take(gameOf(WALL), 'Give up').position.over?.outcome).toBe('stuck');
  });

  it('is stuck once none is', () => {
    expect(take(gameOf(WALL.replace('13', '14')), 'Eat', 'Eat').position.over?.outcome).toBe('stuck');
  });
});

describe('a saved game', () => {
  const story = withEating(
    `## 1\n\n::call[2]{into=n}\n\n- :go[Climb]{to=won if="n == 7"}\n- :go[Sit]{to=dead}\n
## 2\n\n::gives[number]\n\n::return[7]`,
    PRAYING,
  );
  const bookOf = (...edits: [string, string][]) => graphOf(edited(story, ...edits), STATE);
  const praying = () => take(Game.start(bookOf(), { seed: 'a' }), 'Pray');

  it.each<[string, [string, string][]]>([
    ['nothing', []],
    ['the section below it', [['::call[2]', 'Rain. :set[meals += 1]\n\n::call[2]']]],
    ['the action', [['::choose', 'You kneel. :set[meals += 1]\n\n::choose']]],
  ])('goes on in mid-action after an edit to %s', (_, edits) => {
    const game = restored(praying(), bookOf(...edits));
    expect([game.changes, answersOf(game), actionsOf(game)]).toEqual([[], ['Sun', 'Moon'], []]);
    expect(answersOf(take(game, 'Sun'))).toEqual(['Climb', 'Sit']);
    expect(game.position.values).toEqual({ stamina: 6, meals: 2 });
  });

  it('is back at the question if the action has been removed', () => {
    expect(answersOf(restored(praying(), bookOf([PRAYING, ''])))).toEqual(['Climb', 'Sit']);
  });

  it('keeps the result of a call that comes just before the stop', () => {
    const text = withEating(
      '## 1\n\n::call[2]{into=n}\n\n::go[3(n)]\n\n## 2\n\n::gives[number]\n\nHm. :do[return 7]\n\n## 3\n\n::takes[n: number]\n\n:set[stamina = n]\n\n::end',
      PRAYING,
    );
    const game = take(Game.start(graphOf(text, STATE), { seed: 'a' }), 'Pray');
    const later = restored(game, graphOf(edited(text, ['Silence.', 'Hush. :set[meals = 0]']), STATE));
    expect(take(later, 'Moon', 'Continue').position.values.stamina).toBe(7);
  });

  it('keeps a once-only action spent when it is reworded', () => {
    const text = withEating(FORK, action('[Call on the god]{always once}', ':set[stamina = 20]'));
    const game = take(Game.start(graphOf(text, STATE), { seed: 'a' }), 'Call');
    expect(actionsOf(game)).toEqual([]);
    expect(actionsOf(restored(game, graphOf(edited(text, ['Call on the god', 'Beg for help']), STATE)))).toEqual([]);
  });
});

describe('on paper', () => {
  it('it is a rule, which the guide points to', () => {
    const graph = graphOf(withEating(FORK), STATE);
    expect(printOf(graph, 'eating')).toMatch(/At any time, if .*[Mm]eals.*, you may choose “Eat a meal”:\s+You eat\./);
    expect(guideTo(graph, { hasSheet: true }).map(plainText).at(-1)).toMatch(/at any time.* See Eating\.$/);
  });

  it('one that is gained says so', () => {
    const graph = graphOf('## 1\n\n:::anytime[Drink it]{once}\nAh.\n:::\n\n::end');
    expect(printOf(graph)).toContain('Once, at any time from now on, you may choose “Drink it”:');
  });
});
