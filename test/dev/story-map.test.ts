import { describe, expect, it } from 'vitest';
import { reachOf } from '../../compiler/analysis/playtest/reach.ts';
import { analyse } from '../../compiler/core/compile.ts';
import { layOut } from '../../compiler/output/story-map/layout.ts';
import { storyOf } from '../../compiler/output/story-map/story.ts';
import { filesOf, graphOf } from '../support/table.ts';

const STORY = `# Above

## 1 The "gate" \\\\N

One two three.

::call[4]

- :go[2]
- :go[3]

## 2

Four. :go[9]

# Below

## 3

::todo

## 4

See :see[2].

::return

## 5

::end[win]
`;

describe('the story map', () => {
  const story = storyOf(analyse(filesOf(STORY, 'colour: red')));

  it('marks faults, unfinished sections and endings, in a book that has errors', () => {
    const marks = story.sections.map(({ id, endings, unfinished, faults }) => [
      id,
      ...endings,
      unfinished,
      ...faults.map(({ severity }) => severity),
    ]);
    expect(marks.slice(0, 4)).toEqual([
      ['1', false],
      ['2', false, 'error'],
      ['3', true],
      ['4', false],
    ]);
    expect(story.sections[4].endings).toEqual(['win']);
    expect(story.faults).toMatchObject([{ file: 'book.yaml', line: 2 }]);
    expect(story.links.map(({ from, kind, to }) => `${from} ${kind} ${to}`)).toEqual(['1 call 4', '1 go 2', '1 go 3']);
  });

  it('counts words and sections by part, or else by file', () => {
    const line = (id: number) => `## ${id}\n\nWell, it’s *three*.\n\n:::screen\n::go[${(id % 6) + 1}]\n:::\n\n`;
    const parts = (first: string, second: string) =>
      storyOf(
        analyse(
          filesOf(first + [1, 2].map(line).join(''), '', { 'sections/z.md': second + [3, 4, 5, 6].map(line).join('') }),
        ),
      ).parts;
    expect(parts('# A\n', '# B\n')).toEqual([
      { title: 'A', sections: 2, words: 6 },
      { title: 'B', sections: 4, words: 12 },
    ]);
    expect(parts('', '').map(({ title }) => title)).toEqual(['story.md', 'z.md']);
  });

  it('folds a part into one box, or shows the surroundings of a section', async () => {
    const folded = await layOut(story, { folded: [1] });
    expect(folded.boxes.map(({ of, lines }) => [of, ...lines])).toEqual([
      ['1', '1 The "gate" \\N'],
      ['2', '2'],
      [1, 'Below', '3 sections'],
    ]);
    expect(folded.arrows.map(({ to }) => to).sort()).toEqual([1, '2']);
    const [top, ...below] = folded.boxes;
    for (const box of below) expect(box.y).toBeGreaterThan(top.y + top.height);
    const near = await layOut(story, { around: '2', depth: 1 });
    expect(near.boxes.map(({ of, more }) => [of, more])).toEqual([
      ['1', 2],
      ['2', 0],
    ]);
  });

  it('says how often playtests reach each section', async () => {
    const { games, reached } = await reachOf(
      graphOf('## 1\n\n::roll[d4]\n\n- 1: ::go[2]\n- 2-4: ::end\n\n## 2\n\n::end\n\n## 3\n\n::end'),
    );
    expect(reached[1]).toBe(games);
    expect(Math.abs(reached[2] / games - 1 / 4)).toBeLessThan(2 / Math.sqrt(games));
    expect(reached[3]).toBeUndefined();
  });
});
