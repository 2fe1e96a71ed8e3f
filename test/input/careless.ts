import fc from 'fast-check';
import { expect } from 'vitest';
import { compileFiles } from '../../compiler/index.ts';

// Each W becomes a word of its own that readers must see under the heading above it, and each C one that they need not.

const HEADINGS = [
  '## N',
  '## N',
  '## N',
  '##N',
  '  ## N ##',
  '\t## N',
  'N\n---',
  'N\n-',
  '## **N**',
  '# N',
  '#N',
  'N\n===',
];
const SOUND = [
  'W W.',
  'W *W* ~~W~~ `W`.',
  '- W\n- W',
  '> W',
  '### W',
  '---',
  'W <!-- C --> W.',
  'W %%C%% W.',
  '<!--\nC\n\n## C\n-->',
  '%%\nC\n\nC\n%%',
  'W[^K] W.\n\n[^K]: W W.',
  '[W][K]\n\n[K]: https://a.example "W"',
  '| W | W |\n|---|---|\n| W | W |',
  '```\nW\n```',
];
const SLIPS = [
  'W <!-- C ->',
  '<!-- C',
  '<!-- C —>',
  'W --> W.',
  'W. %% C',
  '%% C',
  'W.\n---',
  'W W\n---',
  'W: W.',
  'W: W\n---',
  'W\n===',
  '# W!\n\nW.',
  '#W',
  '| W | W |\n|---|---|\n| W | W | W |',
  '| W |\n|---|---|\n| W | W |',
  '[W]: W!',
  '[W]: W',
  '[^W]: W.',
  '[W](#1 "W")',
  '```W W\nW\n```',
  '```\nW',
  '\tW W.',
  '• W',
  '<W>',
];
const HEADS = ['', '', '', '---\n', '---\nW: W.\n\n', '---\nW: W.\n---\n', '---\ntitle: C\n---\n', 'W.\n\n'];

const block = fc.oneof({ arbitrary: fc.constantFrom(...SOUND), weight: 5 }, fc.constantFrom(...SLIPS));
const section = fc.record({
  heading: fc.constantFrom(...HEADINGS),
  above: fc.array(block, { maxLength: 2 }),
  below: fc.array(block, { maxLength: 1 }),
  gap: fc.constantFrom('\n\n', '\n\n', '\n\n', '\n'),
});

export const tally = { clean: 0 };

export const nothingVanishes = fc.property(
  fc.constantFrom(...HEADS),
  fc.array(section, { minLength: 2, maxLength: 3 }),
  (head, sections) => {
    const homes = new Map();
    let count = 0;
    const letters = () => (count++).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
    const filled = (template, home) => {
      const key = `k${letters()}`;
      return template.replace(/[WCK]/g, (kind) => {
        const word = kind === 'K' ? key : `${kind}ord${letters()}z`;
        if (kind === 'W') homes.set(word, home);
        return word;
      });
    };
    const texts = sections.map(({ heading, above, below, gap }, index) => {
      const id = String(index + 1);
      const wayOn = index + 1 < sections.length ? `Turn to :go[${index + 2}].` : '::end';
      const blocks = ['W.', ...above, wayOn, ...below].map((template) => filled(template, id));
      return [heading.replace('N', id), ...blocks].join(gap);
    });
    const story = filled(head, 'opening') + texts.join('\n\n');
    const { graph, diagnostics } = compileFiles({ 'book.yaml': 'title: T', 'sections/a.md': story });
    if (diagnostics.length > 0) return;
    tally.clean++;
    const all = [...graph.parts, ...graph.sections];
    for (const [word, home] of homes) {
      // An underlined word is a heading too, and what follows it was written under that.
      const above = all.filter(({ title }) => /^Word/.test(title) && story.indexOf(title) <= story.indexOf(word));
      const own = home === 'opening' ? graph.parts[0] : all.find(({ id, title }) => (id ?? title) === home);
      expect(JSON.stringify([own, above]), `${word} in\n${story}`).toContain(word);
    }
  },
);
