import { describe, expect, it } from 'vitest';
import { withTypography } from '../../compiler/core/typography/index.ts';
import { compileFiles, Game, plainText } from '../../compiler/index.ts';

function shown(story, book = 'quotes: curly') {
  const { graph, diagnostics } = compileFiles({ 'book.yaml': `title: T\n${book}`, 'sections/story.md': story });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return withTypography(graph);
}

const firstLine = ({ sections }) => plainText(sections[0].body[0].children);

describe('quotes: curly', () => {
  it.each([
    [`"It's the widows' fund," she says.`, '“It’s the widows’ fund,” she says.'],
    [`"'Stop', he said." ("Why?")`, '“‘Stop’, he said.” (“Why?”)'],
    ['"*Nil*", and "a *sea*."', '“Nil”, and “a sea.”'],
    ['The *Patience*\'s log—"lost"', 'The Patience’s log—“lost”'],
    ['"...and so on"', '“...and so on”'],
    ['Type `say="x"`.', 'Type say="x".'],
  ])('shows %s', (typed, curled) => expect(firstLine(shown(`## 1\n\n${typed}\n\n::end`))).toBe(curled));

  it('is only for a book that asks', () => {
    expect(firstLine(shown('## 1\n\n"It\'s so."\n\n::end', ''))).toBe('"It\'s so."');
  });

  it('leaves ids and addresses alone, and equal texts equal', () => {
    const story = `## 1\n\n[A](https://example.com/o'er)\n\n:::if[boat == "Tam's"]\n::go[tam's]\n:::\n\n::end[loss]\n\n## Boat {#tam's}\n\n::end[win]`;
    const graph = shown(story, 'quotes: curly\nstate:\n  boat: { type: text, start: "Tam\'s" }');
    expect(graph.sections[0].body[0].children[0].href).toBe("https://example.com/o'er");
    expect(Game.start(graph, { seed: '1' }).request.ending).toMatchObject({ outcome: 'win', section: "tam's" });
  });
});
