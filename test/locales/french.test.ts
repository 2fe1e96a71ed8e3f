import { expect, test } from 'vitest';
import { diagnosticsOf, graphOf, printOf } from '../support/table.ts';

const YAML = `lang: fr-CA
state:
  pièces: { start: 9, label: pièces d’or }
  endurance: { start: 9, label: ENDURANCE }
  haches: { start: 1, label: haches }
  force: { start: 1, gender: feminine }
  butin: { start: 0, words: { as: le butin } }
  sac: { type: list of objet }
  moi: { start: new personne(), words: { as: vous } }
kinds:
  personne:
    las: { start: false, words: { yes: "{who} a sommeil" } }
sets:
  objet: { corde: une corde, épée: une épée, pain: du pain }`;

const story = (text) =>
  `## 1\n\n${text}\n\n${text.startsWith('::go') ? '' : 'Sinon, :go[Le gué].'}\n\n## 2\n\n::end\n\n## Le gué\n\n::end`;

test.each([
  ['::go[2]', 'Rendez-vous au 2.'],
  ['::go[Le gué]', 'Rendez-vous au paragraphe Le gué.'],
  [':set[pièces -= 3]', 'Perdez 3 pièces d’or.'],
  [':set[pièces -= 1]', 'Retirez 1 de votre total de pièces d’or.'],
  [':set[endurance += 2]', 'Ajoutez 2 à votre total d’ENDURANCE.'],
  [':set[force += 1]', 'Ajoutez 1 à votre force.'],
  [':set[haches += 1]', 'Ajoutez 1 à votre total de haches.'],
  [':set[butin += 2; butin -= 1]', 'Ajoutez 2 au butin. Retirez 1 du butin.'],
  ['Vous glissez et :set[sac -= corde].', 'Vous glissez et perdez une corde.'],
  [':set[sac += [corde, épée, pain]]', 'Ajoutez une corde, une épée et du pain à votre sac.'],
  [':::if[count(sac) > butin]\nBien.\n:::', 'Si le nombre d’éléments dans votre sac vaut plus que le butin :'],
  [':::if[any(sac)]\nBien.\n:::', 'S’il y a quelque chose dans votre sac :'],
  [':::if[moi.las]\nBien.\n:::', 'Si vous avez sommeil :'],
  ['::roll[2d6 <= butin]\n\n- yes: A\n- no: B', 'Lancez deux dés. Le total est-il inférieur ou égal au butin ?'],
  ['Payez : :go[2]{if="pièces >= 3" do="pièces -= 3"}', '2 (seulement si vous avez au moins 3 pièces d’or ; perdez 3'],
  ['Si vous possédez une corde, rendez-vous au :go[2]{if="corde in sac"}.', 'rendez-vous au 2.'],
  ['Si vous n’avez pas d’épée, rendez-vous au :go[2]{if="not (épée in sac)"}.', 'rendez-vous au 2.'],
  ['Si votre total d’ENDURANCE est inférieur à 5, rendez-vous au :go[2]{if="endurance < 5"}.', 'rendez-vous au 2.'],
  ['Même si vous avez une corde, rendez-vous au :go[2]{if="corde in sac"}.', '2 (seulement si vous avez une corde'],
])('%s', (text, words) => {
  expect(printOf(graphOf(story(text), YAML)).replace(/\s+/g, ' ')).toContain(words);
});

const codesOf = (text, yaml, files?) => diagnosticsOf(story(text), yaml, files).map(({ code }) => code);

test('the checks know a language’s “turn to”, before the number or after it', () => {
  expect(codesOf('Reportez-vous au paragraphe 2 pour fuir.', YAML)).toContain('unlinked-reference');
  expect(codesOf('::go[2]{say="Rendez-vous au 2."}', YAML)).not.toContain('paper-dead-end');
  const after = ['lang: zh', { 'locales/zh.ftl': 'cue-turn-to-after = 节继续' }] as const;
  expect(codesOf('请从第2节继续。', ...after)).toContain('unlinked-reference');
  expect(codesOf('你有2个苹果。', ...after)).not.toContain('unlinked-reference');
  expect(codesOf('::go[2]{say="请从第2节继续。"}', ...after)).not.toContain('paper-dead-end');
});
