import { describe, expect, test } from 'vitest';
import { guideTo } from '../../compiler/output/booklet/guide.ts';
import { printOrder } from '../../compiler/output/booklet/order.ts';
import { withSecretValuesUnseen } from '../../compiler/output/booklet/secret-values.ts';
import { sheetPanels } from '../../compiler/output/booklet/sheet.ts';
import { Game } from '../../engine/game.ts';
import { secretChoice } from '../../engine/request.ts';
import { diagnosticsOf, graphOf, printOf } from '../support/table.ts';

describe('a test of whether a secret has been visited', () => {
  const TEST = '## 2\n\n:::if[visited(77)]\nYou glow.\n:::\n\n:go[1]{if="not visited(77)"} :go[3]\n\n## 3\n\n::end\n\n';
  const ROW = { 'tables/t.yaml': 'dice: 1d6\nrows:\n  - { roll: 1-6, text: "Who? :go[77]{secret}" }' };

  test.each([
    ["in a table's row", '## 1\n\n::roll{table=t}\n\n:go[2]\n\n', ROW, 'A'],
    ['by a sum', '## 1\n\n:go[77]{secret add=76} :go[2]\n\n', {}, 'A'],
    ['behind another', '## 1\n\n:go[55]{secret} :go[2]\n\n## 55\n\n:go[77]{secret} :go[2]\n\n', {}, 'B'],
  ])('set %s calls it by a letter, which its own section tells', (_, opening, more, letter) => {
    const graph = graphOf(`${opening}${TEST}## 77\n\nLight. :go[2]`, '', more);
    expect(printOf(graph, '2')).toContain(`If you have found secret ${letter}`);
    const { body, code } = graph.sections.find(({ id }) => id === '2');
    expect(JSON.stringify([body, code.map(({ why }) => why)])).not.toMatch(/77|55/);
    expect(printOf(graph, '77')).toContain(`note that you have found secret ${letter}.`);
  });

  test('names the section that sets it, if it is the only riddle', () => {
    const graph = graphOf(`## 1\n\n:go[77]{secret} :go[2]\n\n${TEST}## 77\n\n:go[2]`);
    expect(printOf(graph, '2')).toContain('If you have been where the riddle in 1 leads');
  });

  test('is reported if it would print a section further behind one, and not if it prints nothing', () => {
    const story = `## 1\n\n:go[55]{secret} :go[2]\n\n${TEST}## 55\n\n:go[77]\n\n## 77\n\n:go[2]`;
    expect(diagnosticsOf(story).map(({ code }) => code)).toEqual(['secret-named', 'secret-named']);
    const worded = story
      .replace('[visited(77)]', '[visited(77)]{say="If you hold the lamp"}')
      .replace(/\{if=.*?\}/, '');
    expect(diagnosticsOf(worded)).toEqual([]);
  });
});

describe('values that change only behind a riddle', () => {
  const STORY = `## 1\n\n:set[wet = true] :go[9]{secret} :go[2]\n\n## 2\n\n::end
## 9\n\n:set[crowned = true; pearls += 2; wet = true; cursed = false; life -= 1]\n\n:go[2]`;
  const STATE = 'state: { life: 5, pearls: 0, wet: false, cursed: true, crowned: false }\n';
  const VIEWS =
    'views: [{ title: You, figures: [life, wet, cursed, crowned] }, { title: Pearls, track: pearls, to: 9 }]';

  test.each(['', VIEWS])('are off the printed sheet, and on the screen only once they are had (%#)', (views) => {
    const graph = graphOf(STORY, STATE + views);
    const labels = (sheet) =>
      JSON.stringify(sheet)
        .match(/Life|Pearls|Wet|Cursed|Crowned/g)
        .sort()
        .join(' ');
    expect(labels(sheetPanels(graph))).toBe('Cursed Life Wet');
    expect(guideTo(graph, { hasSheet: true }).join()).toContain('no box of its own');
    const game = Game.start(withSecretValuesUnseen(graph), { seed: 's' });
    expect(labels(game.sheet())).toBe('Cursed Life Wet');
    game.answer(secretChoice(game.request, '9'));
    expect(labels(game.sheet())).toMatch(/Crowned .*Pearls/);
  });
});

test('a numbered secret hides among the story, but not among the rules', () => {
  const run = (from, text) => Array.from({ length: 12 }, (_, at) => `## ${from + at}\n\n${text}\n\n`).join('');
  const rules = run(1, 'A rule.').replace('## 5\n\nA rule.', '## 5\n\n::end[win]');
  const seen = Array.from({ length: 12 }, (_, at) => (at === 4 ? '' : `:see[${at + 1}]`)).join(' ');
  const story = run(21, '::end').replace('::end', `${seen} :go[5]{secret} :go[25]{secret} :go[22]`);
  const { back } = printOrder(graphOf(`# Rules\n\n${rules}# Story\n\n${story}`, 'start: 21'));
  expect(back.map(({ id }) => id)).toEqual(['5']);
});
