import { expect, test } from 'vitest';
import { diagnosticsOf, graphOf, printOf } from '../support/table.ts';

const YAML = `lang: ja
state:
  金貨: { start: 9, plural: 枚の金貨 }
  hp: { start: 9, label: hp }
  袋: { type: list of 品 }
sets:
  品: [縄]`;

const story = (text) => `## 1\n\n${text}\n\n逃げるなら、:go[2]へ進め。\n\n## 2\n\n::end\n\n## 3\n\n::end`;

test.each([
  [':set[金貨 -= 3; hp += 1]', /^3枚の金貨を失う。hpに1を加える。/],
  ['::roll[2d6 + 1 <= hp]\n\n- yes: 吉\n- no: 凶', 'サイコロ2個を振り、1を足す。合計はhp以下か？'],
  [':::if[hp >= 3 and hp < 6]\nよし。\n:::', 'hpが3以上で、かつhpが6未満なら：'],
  ['縄を持っていれば、:go[3]{if="縄 in 袋"}へ進め。', '、3へ進め。'],
  ['hpが3以下なら、:go[3]{if="hp < 4"}へ進め。', '、3へ進め。'],
  ['縄を持っていないなら、:go[3]{if="縄 in 袋"}へ進め。', '（袋に縄がある場合のみ）'],
  ['もし縄があるなら、:go[3]{if="縄 in 袋"}へ進め。', '、3へ進め。'],
  ['ランプか縄を持っているなら、:go[3]{if="縄 in 袋"}へ進め。', '（袋に縄がある場合のみ）'],
  ['答えがわかったら、:go[3]{secret}へ進め。', '答えがわかったら、そのパラグラフへ進め。'],
])('%s', (text, words) => {
  expect(printOf(graphOf(story(text), YAML))).toMatch(words);
});

test('a library’s label with empty forms does not follow its number', () => {
  expect(printOf(graphOf(story(':set[stamina -= 2; provisions += 1]'), 'lang: ja\nuse: [classic]'))).toContain(
    '体力点から2を引く。1食分の食料を得る。',
  );
});

test('a number with no link is noticed', () => {
  expect(diagnosticsOf(story('戦うなら３へ進め。'), YAML).map(({ code }) => code)).toContain('unlinked-reference');
});
