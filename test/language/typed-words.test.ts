import { expect, test } from 'vitest';
import { guessesAt } from '../../compiler/analysis/guesses.ts';
import { playOneGame } from '../../compiler/analysis/playtest/one-game.ts';
import { answerFor } from '../../compiler/analysis/scenarios/answers.ts';
import { solveExactly } from '../../compiler/analysis/solve/exact.ts';
import { Session } from '../../compiler/cli/terminal/session.ts';
import { Game, Rulebook } from '../../compiler/index.ts';
import { diagnosticsOf, errorsOf, graphOf, playOf, printOf } from '../support/table.ts';

const YAML = 'state: { name: { type: text } }';
const gate = (passes, before = '') =>
  `## 1\n\n${before}\n\n::ask[Speak.]{into=word}\n\n:::if[${passes}]\n::end[win]\n:::\n\n::end[loss]\n`;
const NAMED = '::ask[Who are you?]{into=name}\n\nHail, :show[name]!';
const HERBS = {
  'tables/herbs.yaml':
    'columns: { latin: text }\nrows: [{ key: wild_thyme, latin: Thymus }, { key: rue, latin: Ruta }]',
};

test.each([
  ['word == "Clé d\'or"', ['cle d’or', "  CLÉ   D'OR ", "Cle\u0301 d'or"], ['clé', 'cle dor']],
  ['not (word != "Straße")', ['STRASSE'], ['strase']],
  ['word in ["owl", "an owl"]', ['Owl', 'AN OWL'], ['owls']],
  ['herbs[word] != none', ['Wild Thyme', 'rue'], ['thyme', 'constructor']],
  ['any(herbs, latin == word)', ['ruta'], ['rue']],
])('%s', (passes, right, wrong) => {
  const outcome = (text) => playOf(gate(passes), '', [], HERBS).answer({ text }).outcome;
  expect([...right, ...wrong].map(outcome)).toEqual([...right.map(() => 'win'), ...wrong.map(() => 'loss')]);
  expect(solveExactly(graphOf(gate(passes), '', HERBS)).win).toBe(1);
});

test('a book that asks for no word compares texts exactly', () => {
  const story =
    '## 1\n\n:set[name = "Ash"]\n\n:::if[name == "ash" or name in ["ASH"]]\n::end[win]\n:::\n\n::end[loss]\n';
  expect(playOf(story, YAML).outcome).toBe('loss');
});

test('what is typed is shown as plain text, on one line, and is on the sheet', () => {
  const game = Game.start(graphOf(gate('true', NAMED), YAML), { seed: 's' });
  const [, hail] = game.answer({ text: ' *Zoë* <b>\n:go[1] {name} ' });
  expect(hail.block.children).toEqual(['Hail, ', '*Zoë* <b> :go[1] {name}', '!']);
  expect(game.sheet()[0].figures).toMatchObject([{ label: 'Name', value: '*Zoë* <b> :go[1] {name}' }]);
});

test.each(['', ' \t', 'x'.repeat(101), 7])('%j is refused, and the question stands', (text) => {
  const game = Game.start(graphOf(gate('true')), { seed: 's' });
  expect(() => game.answer({ text })).toThrow('from 1 to 100');
  expect(game.request.kind).toBe('text');
});

test('a save that stands at the question opens there in a new edition, with the name', () => {
  const game = Game.start(graphOf(gate('word == "a"', NAMED), YAML), { seed: 's' });
  game.answer({ text: 'Ines' });
  const later = Game.restore(graphOf(gate('word == "b"', `Dusk.\n\n${NAMED}\n\nWind.`), YAML), game.save());
  later.answer({ text: 'B' });
  expect([later.position.values.name, later.position.over.outcome]).toEqual(['Ines', 'win']);
});

test('on paper', () => {
  const story = gate('word == "owl"', NAMED);
  const print = printOf(graphOf(story, YAML));
  expect(print).toContain('Who are you? Write your answer on your sheet as your name.');
  expect(print).toContain('Speak. Write down your answer before you read on.');
  expect(print).toContain('If the word is “owl”:');
  expect(diagnosticsOf(story, YAML)).toEqual([]);
});

test('the guesses are the words that this answer meets, and one other', () => {
  const guesses = ({ book, position }) => guessesAt(book, position);
  const game = playOf(gate('word in ["owl", "OWL", "robin"]', NAMED), YAML);
  expect(guesses(game)).toEqual(['Robin']);
  expect(guesses(game.answer({ text: 'Ines' }))).toEqual(['owl', 'robin', 'Robina']);
  expect(guesses(playOf(gate('word == name', ':set[name = pick(["ash", "elm"])]'), YAML, [2]))).toEqual([
    'elm',
    'Robin',
  ]);
  const passed = `${gate('true').replace(':::if', '::go[2(word)]\n\n:::if')}\n## 2\n\n::takes[said: text]\n\n:if[said == "yew": Yes.]\n\n::end\n`;
  expect(guesses(playOf(passed))).toEqual(['yew', 'Robin']);
});

test('the playtester gets in, and is kept out', () => {
  const book = new Rulebook(graphOf(gate('word == "owl"')));
  const ends = [...'abcdefgh'].map((seed) => playOneGame(book, { seed, policy: 'random', maxSteps: 5 }).ending.outcome);
  expect(new Set(ends)).toEqual(new Set(['win', 'loss']));
});

test('a scenario types a word or a figure', () => {
  const { request } = playOf(gate('true'));
  expect(['owl', 12, ''].map((written) => answerFor(request, written))).toEqual([
    { text: 'owl' },
    { text: '12' },
    undefined,
  ]);
});

test('in the terminal, "undo" can be a name and "/undo" is the command', () => {
  const lines = [];
  const graph = graphOf(gate('true', NAMED), YAML);
  const session = new Session({ folder: '.', graph }, 's', false, (line) => lines.push(line));
  session.begin();
  session.hear('undo');
  expect(lines.join()).toContain('Hail, undo!');
  session.hear('/undo');
  expect(lines.at(-1)).toContain('Who are you?');
  expect(['quit', '/quit'].map((line) => session.isQuit(line))).toEqual([false, true]);
});

test.each([
  ['::ask[Who?]', 'needs "into"'],
  [':ask[Who?]{into=name}', 'Write ::ask'],
  ['::ask[Who?]{into=age}', '"age" is a number, and what is typed is text.'],
  [':do[name = ask "Who?"]', 'say what is asked for: text'],
  [':do[name = ask "Who?" text usually "Al"]', 'cannot have "usually"'],
  [':if[name == swordfish: Yes.]', 'put it in quotes'],
])('%s is one clear error', (text, words) => {
  const errors = errorsOf(`## 1\n\n${text}\n\n::end\n`, 'state: { name: { type: text }, age: 1 }');
  expect(errors.map(({ message, hint }) => `${message} ${hint}`)).toEqual([expect.stringContaining(words)]);
});
