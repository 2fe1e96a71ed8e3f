import { describe, expect, it } from 'vitest';
import { analyse } from '../../compiler/core/compile.ts';
import { planRename } from '../../compiler/edit/rename/plan.ts';
import { compileFiles, Game, type Graph, Rulebook } from '../../compiler/index.ts';
import { playableGraph } from '../../compiler/output/site/preview/playable.ts';
import { carryOver } from '../../engine/editions/carry-over.ts';
import { filesOf, graphOf } from '../support/table.ts';
import { choose, edited, openOf, played, restored, told } from './support.ts';

const book = (story: string, yaml = '') => graphOf(story, `id: test\nstate: { gold: 0, day: 1 }\n${yaml}`);
const sectionOf = (game: Game) => ('section' in game.request ? game.request.section : game.request.kind);

describe('a game in a loop of days', () => {
  const STORY = `## Voyage

\`\`\`rule
gold += 10
call season
go port
\`\`\`

## Season

\`\`\`rule
for each wage in [1, 2, 3, 4]:
  checkpoint
  call watch
  gold += wage
  day += 1
return
\`\`\`

## Watch

::choose[Morning.]

- :option[Fish] :set[gold += 100]
- :option[Doze] You doze.

::choose[Evening.]

- :option[Sing] You sing.
- :option[Sleep] You sleep.

::return

## Port

::end[win]
`;
  // 10, the first two wages, and one catch.
  const thirdEvening = () => played(book(STORY), 'Doze', 'Sing', 'Doze', 'Sing', 'Fish');
  const finished = (game: Game) => choose(game, 'Sing', 'Doze', 'Sing').position.values;

  it.each<[string, [string, string][], number, string?]>([
    ['a line before the loop', [['for each', 'say "Cast off."\nfor each']], 120],
    ['a line after the checkpoint', [['  call watch', '  say "Dawn."\n  call watch']], 120],
    ['a line in the caller of the checkpoint', [['call season', 'gold += 1000\ncall season']], 120],
    [
      'a new local',
      [
        ['for each', 'let share = 2\nfor each'],
        ['+= wage', '+= wage * share'],
      ],
      127,
    ],
    ['the checkpoint taken out', [['  checkpoint\n', '']], 120],
    [
      'a question put before the one asked',
      [['::choose[Evening.]', '::choose[Noon.]\n\n- :option[Eat] Good.\n- :option[Fast] Bad.\n\n::choose[Evening.]']],
      120,
    ],
    [
      'a rename',
      [
        ['## Watch', '## Shift'],
        ['call watch', 'call shift'],
      ],
      120,
      'aliases: { watch: shift }',
    ],
  ])('keeps its very place after %s', (name, pairs, gold, yaml) => {
    const game = restored(thirdEvening(), book(edited(STORY, ...pairs), yaml));
    expect([game.changes, game.position.values, openOf(game)]).toEqual([[], { gold: 113, day: 3 }, ['Sing', 'Sleep']]);
    if (!name.includes('question')) expect(finished(game)).toEqual({ gold, day: 5 });
  });

  const NO_EVENING: [string, string] = [STORY.slice(STORY.indexOf('::choose[Evening'), STORY.indexOf('::return')), ''];

  it('goes back only to that morning when its question has gone, though every caller has changed too', () => {
    const story = edited(
      STORY,
      NO_EVENING,
      ['for each', 'say "A."\nfor each'],
      ['call season', 'say "B."\ncall season'],
    );
    const game = restored(thirdEvening(), book(story));
    expect([game.position.values, openOf(game)]).toEqual([{ gold: 13, day: 3 }, ['Fish', 'Doze']]);
    expect(game.changes).toEqual([{ kind: 'checkpoint', choices: 1 }]);
    expect(told(game).join(' ')).toMatch(/last checkpoint\. Choices undone: 1\.$/);
    expect(choose(game, 'Doze', 'Doze').position.values).toEqual({ gold: 20, day: 5 });
  });

  it('keeps that morning’s sheet when the loop needs what the game never had', () => {
    const loop = STORY.slice(STORY.indexOf('for each'), STORY.indexOf('return'));
    const anew =
      'gold += 7\nlet pay = ask "Wages?" number from 1 to 3\nwhile day < 5:\n  checkpoint\n  call watch\n  gold += pay\n  day += 1\n';
    const game = restored(thirdEvening(), book(edited(STORY, [loop, anew])));
    expect([game.notices, game.position.values, game.request.kind]).toEqual([
      ['checkpoint'],
      { gold: 13, day: 3 },
      'number',
    ]);
  });

  it('is still on its day under dev, once an error in the checkpoint’s section is mended', () => {
    const preview = (story: string) =>
      playableGraph(analyse(filesOf(story, 'id: test\nstate: { gold: 0, day: 1 }'))) as Graph;
    const game = played(preview(STORY), 'Doze', 'Sing', 'Doze', 'Sing', 'Fish');
    const held = restored(game, preview(edited(STORY, ['day += 1', 'dya += 1'])));
    const mended = restored(held, preview(STORY));
    expect([mended.position.values, openOf(mended)]).toEqual([{ gold: 13, day: 3 }, ['Fish', 'Doze']]);
  });

  it('loses no more to a second edit than to the first', () => {
    const first = edited(STORY, ['  checkpoint\n', '']);
    const game = restored(restored(thirdEvening(), book(first)), book(edited(first, NO_EVENING)));
    expect(game.position.values.day).toBe(3);
  });

  it('goes on after a called section that has gone, with what it gained there', () => {
    const watch = STORY.slice(STORY.indexOf('## Watch'), STORY.indexOf('## Port'));
    const game = restored(thirdEvening(), book(edited(STORY, [watch, ''], ['  call watch\n', ''])));
    expect([game.changes, game.position.values]).toEqual([[{ kind: 'skipped' }], { gold: 120, day: 5 }]);
  });
});

describe('a game in a story', () => {
  const CAVE = '## Cave\n\nA hoard! :set[gold += 50]\n\n- Climb out: :go[path].\n- Go deeper: :go[home].\n\n';
  const TO_CAVE = '- Enter the cave: :go[cave].\n';
  const STORY = `## Gate

A purse. :set[gold += 10]

Set out: :go[path].

## Path

A coin lies here. :set[gold += 1]

${TO_CAVE}- Turn round: :go[gate].
- Press on: :go[home].

${CAVE}## Home

::end[win]
`;
  const inCave = () => played(book(STORY), 'Set out', 'cave');
  const WITHOUT_CAVE = edited(STORY, [CAVE, ''], [TO_CAVE, '']);

  it('goes back to its last choice when its section has gone, and neither loses nor repeats a gain', () => {
    const game = restored(inCave(), book(WITHOUT_CAVE));
    expect([game.position.values.gold, openOf(game)]).toEqual([61, ['Turn round: Gate.', 'Press on: Home.']]);
    expect(told(game)).toEqual([expect.stringContaining('goes on from “Path”. You keep your sheet')]);
    expect(restored(game, book(edited(WITHOUT_CAVE, ['+= 1]', '+= 2]']))).position.values.gold).toBe(61);
  });

  it('is offered the link that has taken the place of the one that it took', () => {
    const mill = '## Mill\n\nFlour everywhere.\n\n::end\n\n';
    const game = restored(inCave(), book(edited(STORY, [CAVE, mill], [TO_CAVE, '- See the mill: :go[mill].\n'])));
    expect([game.position.values.gold, openOf(game)[0]]).toEqual([61, 'See the mill: Mill.']);
  });

  it('goes to the start, with its sheet, when nothing that it knew is left', () => {
    const game = restored(inCave(), book('## Quay\n\nA wage. :set[gold += 5]\n\nSail: :go[sea].\n\n## Sea\n\n::end'));
    expect([game.changes, game.position.values.gold, sectionOf(game)]).toEqual([[{ kind: 'start' }], 61, 'quay']);
  });

  it('never undoes into a section that has gone', () => {
    const game = played(book(STORY));
    const steps = ['Set out', 'cave', 'Climb out'].map((words) => {
      const step = game.save();
      choose(game, words);
      return step;
    });
    const rules = new Rulebook(book(WITHOUT_CAVE));
    const carried = carryOver(rules, game.save(), steps);
    const undone = carried.steps.map(({ now, checkpoints }) => Game.load(rules, { ...carried.save, now, checkpoints }));
    expect(undone.map((one) => [sectionOf(one), openOf(one).length])).toEqual([
      ['gate', 1],
      ['path', 2],
    ]);
  });

  it('follows a heading that was changed by hand, and so do its journal and what it has visited', () => {
    const story = edited(
      STORY,
      ['## Cave', '## Grotto'],
      ['[cave]', '[grotto]'],
      ['## Path', '## Lane'],
      ['[path]', '[lane]'],
    );
    const game = restored(inCave(), book(story));
    expect([game.changes, sectionOf(game), game.position.visited]).toEqual([[], 'grotto', { gate: true, lane: true }]);
    expect(game.journal.flatMap((entry) => (entry.kind === 'section' ? entry.id : []))).toEqual([
      'gate',
      'lane',
      'grotto',
    ]);
  });

  it('follows a rename even when another section has taken the old id, and only if it was saved before that', () => {
    const story = `${edited(STORY, ['## Cave', '## Grotto'], [TO_CAVE, `${TO_CAVE}- Crawl: :go[grotto].\n`])}\n## Cave\n\nBats.\n\nFlee: :go[path].`;
    const graph = book(story, 'aliases: { cave: grotto }');
    expect(sectionOf(restored(inCave(), graph))).toBe('grotto');
    expect(sectionOf(restored(played(graph, 'Set out', 'cave'), graph))).toBe('cave');
  });

  it.each([
    ['is unwritten', '::todo'],
    ['has every choice closed', ':go[Climb out]{to=path if="gold > 100"}'],
  ])('goes on when a section that %s is mended, and not before', (_, text) => {
    const story = edited(STORY, ['- Climb out: :go[path].\n- Go deeper: :go[home].', text]);
    const ended = played(book(story), 'Set out', 'cave');
    const unmended = restored(ended, book(edited(story, ['A purse.', 'A bag.'])));
    expect([unmended.changes, unmended.request]).toEqual([[], ended.request]);
    const game = restored(ended, book(STORY));
    expect([game.position.values.gold, openOf(game).length]).toEqual([61, 2]);
    expect(game.journal.filter(({ kind }) => kind === 'ending')).toEqual([]);
  });

  it('follows two sections that have changed ids with each other', () => {
    const renames = ['cave spare', 'path cave', 'spare path'].map((pair) => pair.split(' '));
    const files = renames.reduce(
      (sofar, [from, to]) => planRename(sofar, from, to).files,
      filesOf(STORY, 'id: test\nstate: { gold: 0, day: 1 }\n'),
    );
    const game = restored(inCave(), compileFiles(files).graph);
    expect([game.changes, sectionOf(game), game.position.visited]).toEqual([[], 'path', { gate: true, cave: true }]);
  });

  it('stays won when its ending has gone', () => {
    const game = restored(
      choose(inCave(), 'deeper'),
      book(edited(STORY, ['## Home\n\n::end[win]', '## Bed\n\nZz.\n\n::end'], ['[home]', '[bed]'])),
    );
    expect([game.changes, game.position.over?.outcome]).toEqual([[], 'win']);
  });
});

it('comes back from a menu’s item to its own question, and not to one inside that', () => {
  const story = `## 1

\`\`\`rule
offer "Dig" in work: let depth = ask "How deep?" number from 1 to 2
choose "Today?" from work:
  option "Idle":
    choose "How?" from rest:
      option "Sleep": day += 1
    gold += 100
end win
\`\`\``;
  const menus = 'menus: { work: {}, rest: {} }';
  const game = restored(played(book(story, menus), 'Dig'), book(edited(story, ['Today?', 'What now?']), menus));
  game.answer({ number: 1 });
  expect([game.changes, game.position.values.gold, game.position.over?.outcome]).toEqual([[], 0, 'win']);
});

describe('a lasting effect', () => {
  const PENSION = 'when dawn because "A pension": gold += 5\n';
  const TAX = 'when dawn because "A tax": gold -= 1\n';
  const STORY = `## 1\n\n\`\`\`rule\n${PENSION}${TAX}go 2\n\`\`\`\n\n## 2\n\n::choose{repeat}\n\n- :option[Wait] :do[announce dawn]\n- :option[Stop]{done} Enough.\n\n::end`;
  const after = (story: string) =>
    restored(played(book(STORY, 'moments: { dawn: {} }')), book(story, 'moments: { dawn: {} }'));

  it('is itself still, when it changes places with another of its sort', () => {
    const game = after(edited(STORY, [PENSION + TAX, `say "Hello."\n${TAX}${PENSION}`]));
    expect([game.changes, choose(game, 'Wait').position.values.gold]).toEqual([[], 4]);
  });

  it('ends by name when it is removed, and does not become its neighbour', () => {
    const game = after(edited(STORY, [PENSION, '']));
    expect(told(game)).toEqual(['The book no longer has “A pension”, so that has ended.']);
    expect(choose(game, 'Wait').position.values.gold).toBe(-1);
  });
});
