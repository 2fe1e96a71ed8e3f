import { expect, test } from 'vitest';
import { graphOf, printOf } from '../support/table.ts';

const SECTIONS = ['8', '11', '18', '110', 'Ponte'].map((name) => `## ${name}\n\n::end`).join('\n\n');

const WORDS = {
  fr: { you: 'vous', thing: 'une épée', loot: 'des armes', tired: '{who} a sommeil', lacks: 'vous n’avez pas {what}' },
  de: { you: 'du', thing: 'ein Seil', loot: 'der Schatz', tired: '{who} müde ist', lacks: 'du nicht {what} hast' },
  es: { you: 'tú', thing: 'una cuerda', loot: 'el botín', tired: '{who} tiene sueño', lacks: 'no tienes {what}' },
  it: { you: 'tu', thing: 'una corda', loot: 'l’oro', tired: '{who} ha sonno', lacks: 'non hai {what}' },
};

const yamlOf = (lang, { you, thing, loot, tired, lacks }) => `lang: ${lang}
state:
  karma: { start: 9, label: Karma }
  mana: { start: 9, label: Mana, gender: masculine }
  loot: { start: 0, words: { as: ${loot} } }
  bag: { type: list of item, label: Kit }
  me: { start: new person(), words: { as: ${you} } }
  holds: { takes: "what: item", is: what in bag, words: { no: "${lacks}" } }
kinds:
  person:
    tired: { start: false, words: { yes: "${tired}" } }
    ill: false
sets:
  item: { thing: ${thing} }`;

const when = (condition) => `:::if[${condition}]\nOK.\n:::`;

test.each([
  ['fr', when('not holds(thing)'), 'Si vous n’avez pas d’épée :'],
  ['fr', ':set[karma = 3]', 'Fixez votre total de Karma à 3.'],
  ['fr', when('me.tired and any(bag)'), 'Si vous avez sommeil et qu’il y a quelque chose dans votre Kit :'],
  ['fr', ':set[bag -= pick(bag)]', 'au hasard parmi les éléments de votre Kit'],
  ['de', '::go[8]', 'Lies weiter bei 8.'],
  ['de', ':set[karma += 2]', 'Erhöhe deinen Wert für Karma um 2.'],
  ['de', ':set[mana -= karma]', 'Verringere deinen Mana um deinen Wert für Karma.'],
  ['de', ':set[loot += 1]', 'Erhöhe „der Schatz“ um 1.'],
  ['de', when('thing in bag'), 'Wenn du ein Seil in deiner Liste „Kit“ hast:'],
  ['de', when('not holds(thing)'), 'Wenn du kein Seil hast:'],
  ['de', when('me.tired and karma < 3'), 'Wenn du müde bist und dein Wert für Karma kleiner als 3 ist:'],
  ['de', '::roll[d6]\n\n- 1-6: OK.', 'Wirf einen Würfel.'],
  ['de', '::roll[d20]\n\n- 1-20: OK.', 'W20.'],
  ['es', '::go[8]', 'Pasa al 8.'],
  ['es', ':set[loot += 2; loot -= 1]', 'Suma 2 al botín. Resta 1 del botín.'],
  ['es', when('me.tired'), 'Si tú tienes sueño:'],
  ['es', ':set[me.ill = true]', 'para ti.'],
  ['it', ':set[karma = 3]', 'Porta il tuo totale di Karma a 3.'],
  ['it', '::go[8]', 'Vai all’8.'],
  ['it', '::go[11]', 'Vai all’11.'],
  ['it', '::go[18]', 'Vai al 18.'],
  ['it', '::go[110]', 'Vai al 110.'],
  ['it', '::go[Ponte]', 'Vai al paragrafo Ponte.'],
  ['it', ':set[karma += 2; loot -= 1]', 'Aggiungi 2 al tuo totale di Karma. Sottrai 1 dall’oro.'],
])('%s: %s', (lang, text, words) => {
  const story = `## 1\n\n${text}\n\n${text.startsWith('::go') ? '' : '::end'}\n\n${SECTIONS}`;
  expect(printOf(graphOf(story, yamlOf(lang, WORDS[lang]))).replace(/\s+/g, ' ')).toContain(words);
});
