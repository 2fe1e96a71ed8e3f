import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readBookFiles } from '../../compiler/host/book-files.ts';
import { compileFiles, Game, type Graph, isQuestion, Random } from '../../compiler/index.ts';
import { randomAnswer } from '../../engine/player.ts';
import { graphIn } from '../support/graphs.ts';

import { edited } from './support.ts';

describe('Seventy Days, with its last section renamed and a new line in its loop of days', () => {
  const files = readBookFiles('.');
  const renamed = Object.entries(files).map(([file, text]) => [
    file,
    text.replaceAll('the-seventieth-night', 'the-last-night').replace('## The seventieth night', '## The last night'),
  ]);
  const next = Object.fromEntries(renamed);
  next['book.yaml'] += 'aliases: { the-seventieth-night: the-last-night }\n';
  next['sections/1-day.md'] = edited(next['sections/1-day.md'], [
    'repeat:\n  checkpoint',
    'repeat:\n  note "Up."\n  checkpoint',
  ]);

  it('leaves a game on its own day, at its own question, whichever version saved it', () => {
    const [before, after] = [graphIn('.'), compileFiles(next).graph as Graph];
    const random = new Random('days');
    let game = Game.start(before, { seed: 'days' });
    while (game.position.values.day !== 8 || !isQuestion(game.request)) {
      if (isQuestion(game.request)) game.answer(randomAnswer(game.request, random));
      else game = Game.start(before, { seed: `${game.seed}+` });
    }
    const released = JSON.parse(readFileSync('test/released/1/seventy-days.save.json', 'utf8'));
    for (const save of [game.save(), released]) {
      const { changes, position, request } = Game.restore(after, save);
      expect([changes, position.values]).toMatchObject([[], save.now.position.values]);
      expect(request).toMatchObject({ section: save.now.position.frames.at(-1).unit });
    }
  });
});
