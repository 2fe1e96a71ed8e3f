import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { playOneGame } from '../../compiler/analysis/playtest/one-game.ts';
import { recordGames } from '../../compiler/analysis/playtest/record.ts';
import { reportPage } from '../../compiler/analysis/playtest/report.tsx';
import { mergeShards, writeShard } from '../../compiler/analysis/playtest/shards.ts';
import { rateOf } from '../../compiler/analysis/playtest/statistics.ts';
import { summarise } from '../../compiler/analysis/playtest/summary.ts';
import { Game, Rulebook } from '../../compiler/index.ts';
import { COMMAND, folderOf, turnto } from '../support/folders.ts';
import { filesOf, graphOf } from '../support/table.ts';

const STATE = 'state: { life: { start: 3, min: 0, at-min: dead }, gold: 0 }';
const STORY = `## 1 The <b>fork</b>
See :see[notes].

- :go[The safe way]{to=2}
- :go[The cliff]{to=3}
- :go[The vault]{to=4 if="gold * gold == 2"}

## 2
::set[gold += 9; gold -= 9]
::call[5]
::end[win]
## 3
::roll[d6]

- 1-3: ::set[life -= 3]
- 4-6: ::end

## 4
::roll[d2]

- 1-2: ::end

## 5
::todo[A view]
## Dead
::end[loss]
## Notes
Nothing.`;

const graph = graphOf(STORY, STATE);
const TERMS = { runs: 2000, seed: 's', policy: 'random', maxSteps: 50 };
const games = (count, keep = () => true) => Array.from({ length: count }, (_, index) => index + 1).filter(keep);
const summaryOf = (book, count, policy = 'random') =>
  summarise(book, recordGames(new Rulebook(book), policy, TERMS, games(count)), TERMS);

describe('playtest', () => {
  const summary = summaryOf(graph, 2000);

  it('picks evenly among the open choices', () => {
    for (const [outcome, chance] of Object.entries({ win: 1 / 2, loss: 1 / 4, end: 1 / 4 })) {
      expect(Math.abs(summary.outcomes[outcome] / 2000 - chance)).toBeLessThan(0.04);
    }
  });

  it('says where games ended and why, and what they never reached', () => {
    const { win, loss } = summary.outcomes;
    expect(summary).toMatchObject({
      sections: { playable: 6, visited: 5 },
      causes: [{ ending: 'dead', from: '3', count: loss }],
      todos: [{ section: '5', count: win }],
      steps: { min: 1, max: 1 },
      stats: [
        { name: 'life', min: 0, max: 3 },
        { name: 'gold', min: 0, max: 9, mean: 0 },
      ],
      unreached: { sections: ['4'], rows: [{ of: '4', line: 19 }] },
    });
  });

  it("gives Wilson's interval", () => {
    // With no hits, its upper end is z² / (n + z²).
    expect(rateOf(0, 100)).toMatchObject({ low: 0, high: expect.closeTo(3.8415 / 103.8415, 5) });
    expect(rateOf(50, 100)).toMatchObject({ low: expect.closeTo(0.4038, 4), high: expect.closeTo(0.5962, 4) });
  });

  it('adds shards up to the whole, and refuses a wrong set of them', () => {
    const files = [1, 2, 3].map((index) => {
      const file = join(folderOf(), 'shard.json');
      writeShard(
        file,
        graph,
        TERMS,
        { index, of: 3 },
        recordGames(
          new Rulebook(graph),
          'random',
          TERMS,
          games(2000, (game) => game % 3 === index % 3),
        ),
      );
      return file;
    });
    expect(summarise(graph, mergeShards(files.toReversed(), graph).tally, TERMS)).toEqual(summary);
    expect(() => mergeShards(files.slice(1), graph)).toThrow('Only 2 of the 3');
    expect(() => mergeShards([files[0], ...files], graph)).toThrow('given twice');
    expect(() => mergeShards(files, graphOf('## 1\n::end'))).toThrow('another book');
    expect(() => mergeShards(['package.json'], graph)).toThrow('not a shard result');
  });

  it('plays the game that its seed and answers give anywhere', () => {
    for (const seed of ['a', 'b', 'c', 'd', 'e', 'f']) {
      const { answers, position } = playOneGame(new Rulebook(graph), { seed, policy: 'random', maxSteps: 9 });
      const game = Game.start(graph, { seed });
      for (const answer of answers) game.answer(answer);
      expect(game.position).toEqual(position);
    }
  });

  it('counts the step limit as stuck, and a fault in play as an error', () => {
    expect(summaryOf(graphOf('## 1\n:go[1]'), 3).outcomes.stuck).toBe(3);
    const { faults } = summaryOf(graphOf('## 1\nYou have :show[1 / n].\n::end', 'state: { n: 0 }'), 3);
    expect(faults).toMatchObject([
      { outcome: 'error', count: 3, message: expect.stringMatching(/story.md:2: .*zero/) },
    ]);
  });

  it("shows a policy only what a player sees, and reports the policy's own faults", () => {
    const riddle = graphOf(
      '## 1\nHow many? :go[Give up]{to=2} :go[42]{secret}\n## 2\n::end[loss]\n## 42\n::end[win]',
      'state: { a: 1, b: { start: 777, hidden: true } }',
    );
    let seen = '';
    const guessing = () => (view) => {
      seen = JSON.stringify([view, view.sheet()]);
      return { typed: '42' };
    };
    expect(summaryOf(riddle, 1, guessing).outcomes.win).toBe(1);
    expect(seen).toContain('How many?');
    expect(seen).not.toMatch(/42|777/);
    for (const answer of [{ choice: 1 }, { choice: 9 }, { number: 1 }, null, { typed: '7' }]) {
      expect(summaryOf(riddle, 1, () => () => answer).faults[0].message).toMatch(/^The policy/);
    }
  });

  it("keeps an author's text as text in the report", () => {
    const page = reportPage({ ...summary, unreached: { sections: ['1'], rows: [] } }, graph);
    expect(page).toContain('1 The &lt;b>fork');
    expect(page).not.toContain('<b>');
  });
});

describe('the playtest and play commands', () => {
  const folder = folderOf(
    {
      ...filesOf(STORY, STATE),
      'safe.ts': `import { type Policy, plainText } from 'turnto/engine';
const policy: Policy = () => ({ request }) => ({ choice: request.options.findIndex(({ label }) => plainText(label).includes('safe')) });
export default policy;`,
    },
    afterAll,
  );
  const play = (cwd, input, ...args) =>
    spawnSync(process.execPath, [COMMAND, 'play', ...args], { cwd, input, encoding: 'utf8' });

  it('gives the same result on any number of threads', () => {
    const { status, stdout } = turnto(
      folder,
      'playtest',
      '--runs',
      '300',
      '--seed',
      's',
      '--jobs',
      '3',
      '--format',
      'json',
    );
    expect([status, JSON.parse(stdout)]).toEqual([0, summaryOf(graph, 300)]);
  });

  it('takes a policy in TypeScript, and holds the balance', () => {
    const { status, stdout, stderr } = turnto(
      folder,
      'playtest',
      '--runs',
      '10',
      '--shard',
      '2/3',
      '--policy',
      'safe.ts',
      '--max-win',
      '90%',
      '--format',
      'json',
    );
    expect(JSON.parse(stdout).outcomes).toEqual({ win: 3, loss: 0, end: 0, stuck: 0, error: 0 });
    expect([status, stderr]).toEqual([1, 'The win rate is 100.00%, above the most allowed, 90.00%.\n']);
  });

  it('leaves a replay of a stuck game, which play opens from anywhere', () => {
    const stuck = folderOf(
      filesOf(
        '## 1\n:go[Spend]{to=2 do="gold -= 1d6"}\n## 2\n:go[3]{if="gold > 0"}\n## 3\n::end',
        'state: { gold: 6 }',
      ),
    );
    const { status, stdout } = turnto(stuck, 'playtest', '--runs', '60', '--format', 'json');
    const replay = join(stuck, JSON.parse(stdout).faults[0].replay);
    expect([status, JSON.parse(readFileSync(replay, 'utf8')).version]).toEqual([1, 1]);
    const opened = play(folderOf(), '', replay);
    expect(opened.stdout).toMatch(/> Spend[\s\S]*1d6 \(6\)[\s\S]*Play is stuck at 2\. Every choice is closed\./);
    expect(opened.status).toBe(1);
  });

  it('plays typed lines, and survives wrong ones', () => {
    const { status, stdout } = play(folder, '9\n3\nsheet\nsee notes\nundo\nsave book.yaml\n1\n', '--seed', '1');
    expect(stdout).toMatch(
      /3\. The vault \(closed[\s\S]*not one of the choices[\s\S]*not one of the open[\s\S]*Life +3[\s\S]*Nothing\.[\s\S]*nothing to undo[\s\S]*ends in \.json[\s\S]*You have won/,
    );
    expect(status).toBe(0);
  });

  it("writes over its own files, and never over the author's", () => {
    const own = folderOf(filesOf('## 1\n::end'));
    const run = (...args) => turnto(own, 'playtest', '--runs', '1', ...args).status;
    const again = ['--report', 'report.html', '--out', 'shard.json'];
    expect([run(...again), run(...again), run('--report', 'book.yaml')]).toEqual([0, 0, 1]);
    expect(readFileSync(join(own, 'book.yaml'), 'utf8')).toBe('title: Test\n');
  });

  it('prints a whole game with no terminal', () => {
    expect(play(folder, '', '--policy', 'safe.ts').stdout).toMatch(
      /== 1 The <b>fork<\/b> ==[\s\S]*> The safe way[\s\S]*You have won/,
    );
  });
});

describe('the policy in docs/testing.md', () => {
  it('pays the toll every time', () => {
    const [, code] = /```ts\n([\s\S]*?)```/.exec(readFileSync('docs/testing.md', 'utf8'));
    const policy = join(folderOf({ 'policy.ts': code }), 'policy.ts');
    const { stdout } = turnto(
      'test/format/toll-bridge',
      'playtest',
      '--runs',
      '30',
      '--policy',
      policy,
      '--format',
      'json',
    );
    expect(JSON.parse(stdout)).toMatchObject({ outcomes: { win: 30 }, unreached: { sections: ['3', 'drowned'] } });
  });
});
