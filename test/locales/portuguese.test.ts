import { expect, test } from 'vitest';
import { graphOf, printOf } from '../support/table.ts';

const YAML = `lang: pt-BR
state:
  moedas: { start: 9, label: moedas de ouro }
  vigor: { start: 9, label: Vigor }
  forças: { start: 9, gender: feminine }
  mochila: { type: list of coisa }
sets:
  coisa: { corda: uma corda }`;

test.each([
  [':set[moedas -= 1]', 'Perca 1 moeda de ouro.'],
  [':set[vigor += 2; vigor -= 1]', 'Some 2 ao seu total de Vigor. Subtraia 1 do seu total de Vigor.'],
  [':set[forças += vigor]', 'Some o seu total de Vigor às suas forças.'],
  [':::if[forças <= vigor]\nBem.\n:::', 'Se as suas forças forem iguais ou inferiores ao seu total de Vigor:'],
  ['Se você tiver uma corda, vá para :go[2]{if="corda in mochila"}.', 'vá para 2.'],
])('%s', (text, words) => {
  expect(printOf(graphOf(`## 1\n\n${text}\n\nOu :go[2].\n\n## 2\n\n::end`, YAML))).toContain(words);
});
