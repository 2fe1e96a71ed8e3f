import { expect, test } from 'vitest';
import { compileFiles } from '../../compiler/index.ts';

function errorsIn(yaml: string, text: string) {
  const files = { 'book.yaml': `title: T\n${yaml}`, 'sections/s.md': `## 1\n\n${text}\n\n::end` };
  return compileFiles(files)
    .diagnostics.filter(({ severity }) => severity === 'error')
    .map(({ code, file, message }) => `${code} ${file} ${/"(.*?)"/.exec(message)?.[1]}`);
}

const uses = (name: string) =>
  `:set[${name} -= 1] :show[${name}]\n\n:::if[${name} > 3 or ${name} < 1]\nOui.\n:::\n\n\`\`\`rule\nif ${name} > 1: ${name} += 2\n\`\`\``;

test.each(['or', 'in', 'not', 'new', 'let', 'else', 'if', 'none', 'true', 'it', 'd6'])(
  '%s, declared and then used, is one error',
  (name) => {
    expect(errorsIn(`state:\n  "${name}": 4`, uses(name))).toEqual([`reserved-word book.yaml ${name}`]);
  },
);

test.each([
  ['', ':show[or]'],
  ['', '::set[or = or + 1]'],
  ['', '::do[let or = 3]'],
  ['', ':go[1]{if="or >= 3" do="or -= 3"}'],
  ['', '::do[say "Il y a {or} pièces, or not"]'],
  ['', '::do[for each or in [1, 2]: note "x"]'],
  ['', '::ask[Qui ?]{into=or}'],
  ['sets: { métal: [or, fer] }\nstate: { clé: { type: métal, start: fer } }', '::set[clé = or]'],
])('a use is reported where it stands: %s %s', (yaml, text) => {
  expect(errorsIn(yaml, text)).toEqual(['reserved-word sections/s.md or']);
});

test.each(['n > 3 or', 'or n > 3', 'n > 1 and or n > 3', 'n > 1 or n >'])('%s is only a faulty test', (test) => {
  expect(errorsIn('state: { n: 1 }', `:::if[${test}]\nOui.\n:::`)).toEqual([expect.stringMatching(/^bad-expression/)]);
});
