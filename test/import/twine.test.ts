import { describe, expect, test } from 'vitest';
import { convert } from '../../compiler/edit/import/convert.ts';
import { printOf, Table } from '../support/table.ts';
import { linksOf, notesOf, soundImportOf } from './support.ts';

const twee = (text, format = 'SugarCube') =>
  soundImportOf('story.twee', `${text}\n\n:: StoryData\n{"format": "${format}"}`);
const ROOMS = '\n\n:: Hall\nA hall.\n\n:: Yard\nA yard.';

describe('links', () => {
  test.each([
    ['[[Hall]]', 'Hall'],
    ['[[Go in|Hall]]', 'Go in'],
    ['[[Go in->Hall]]', 'Go in'],
    ['[[Hall<-Go in]]', 'Go in'],
    ['[[ Go in -> Hall ]]', 'Go in'],
    ['[[Left->right->Hall]]', 'Left->right'],
    ['[[Say [nothing] *at all*|Hall]]', 'Say [nothing] *at all*'],
    ['<<link "Go in" "Hall">><</link>>', 'Go in'],
    ['<<button [[Go in|Hall]]>><</button>>', 'Go in'],
    ['<<link "Go in">><<goto "Hall">><</link>>', 'Go in'],
    ['<<choice "Hall">>', 'Hall'],
    ['<a data-passage="Hall">Go in</a>', 'Go in'],
  ])('%s', (link, label) => {
    const game = new Table(twee(`:: Start\n${link}${ROOMS}`).graph);
    expect(game.open).toEqual([label]);
    expect(game.choose(label).path).toEqual(['start', 'hall']);
  });

  test("Harlowe's link macros", () => {
    const { graph } = twee(`:: Start\n(link-goto: "In", "Hall")\n(link: "Out")[(go-to: "Yard")]${ROOMS}`, 'Harlowe');
    expect(linksOf(graph).start).toEqual(['hall', 'yard']);
  });

  test('a link to the web stays one', () => {
    expect(twee(':: Start\n[[My site|https://example.com/a]]').story).toContain('[My site](<https://example.com/a>)');
  });

  test('a link to nowhere gets an unfinished section, and a note', () => {
    const { notes, diagnostics } = twee(':: Start\nA door.\n[[Cellar]]');
    expect(notesOf(notes, 'missing')).toEqual([
      '3 There is no passage "Cellar". An unfinished section stands in for it.',
    ]);
    expect(diagnostics.map(({ code }) => code)).toEqual(['todo']);
  });

  test('names in any script, and names that differ only in case or punctuation, stay apart', () => {
    const names = [
      'Тёмный лес',
      '森の奥',
      'الباب',
      'दरवाज़ा',
      'Door',
      'door',
      'Door?',
      '???',
      '🐉',
      '2nd floor',
      'a {#b}',
    ];
    const { graph } = twee(
      `:: Start\n${names.map((name) => `[[${name}]]`).join('\n')}\n${names.map((name, index) => `:: ${name}\nRoom ${index}.`).join('\n')}`,
    );
    for (const index of names.keys())
      expect(new Table(graph).answer({ choice: index }).text).toContain(`Room ${index}.`);
  });
});

describe('files', () => {
  test('Twee 3: metadata, tags, escapes, and a start named in StoryData', () => {
    const { graph, story, draft } = soundImportOf(
      'a.twee',
      ':: StoryTitle\nMoths\n\n:: StoryData\n{"start": "Porch [lit]"}\n\n:: Style [stylesheet]\nbody { color: red }\n\n:: Attic\nDust.\n\n:: Porch \\[lit\\] [night outside] {"position":"1,2"}\n[[Attic]]',
    );
    expect([graph.book.title, graph.start, graph.sections.length]).toEqual(['Moths', 'porch-lit', 2]);
    expect(story).toContain('<!-- Tags: night outside -->');
    expect(draft.setAside).toEqual([{ line: 7, title: 'Style', text: 'body { color: red }' }]);
  });

  test('old Twee in a .txt, with a BOM and CRLF', () => {
    const { graph, notes } = soundImportOf(
      'a.txt',
      "\uFEFF:: StoryAuthor\r\nA. Moth\r\n\r\n:: Start\r\n''Dark'' and //cold//.\r\n[[On|1A]]\r\n\r\n:: 1A [end]\r\nIt costs $five.",
    );
    expect(graph.book.author).toBe('A. Moth');
    expect(JSON.stringify(graph.sections[0].body)).toContain('{"type":"strong","children":["Dark"]}');
    expect(printOf(graph, '1a')).toContain('It costs $five.');
    expect(notesOf(notes, 'ending')).toEqual(['8 "1A" has no link, so it is an ending.']);
  });

  test('HTML published by Twine 2, whose own script mentions the tags', () => {
    const { graph, draft } = soundImportOf(
      'a.html',
      `<html><script>x = '<tw-passagedata name="No">'</script><tw-storydata name="Salt &amp; Ash" startnode="2" format="Harlowe">
<script role="script" type="text/twine-javascript">go()</script>
<tw-passagedata pid="1" name="Tom&#39;s hut">1 &lt; 2</tw-passagedata>
<tw-passagedata pid="2" name="Shore">[[Knock-&gt;Tom&#39;s hut]]</tw-passagedata></tw-storydata></html>`,
    );
    expect([graph.book.title, graph.start, linksOf(graph)]).toEqual([
      'Salt & Ash',
      'shore',
      { 'toms-hut': [], shore: ['toms-hut'] },
    ]);
    expect(printOf(graph, 'toms-hut')).toContain('1 < 2');
    expect(draft.setAside.map(({ text }) => text)).toEqual(['go()']);
  });

  test('HTML built by Twine 1', () => {
    const { graph } = soundImportOf(
      'a.html',
      '<div id="storeArea"><div tiddler="Start" tags="">Rain.\\n\\n[[Hall]]</div><div tiddler="Hall">Dry.</div></div>',
    );
    expect(linksOf(graph)).toEqual({ start: ['hall'], hall: [] });
  });

  test('an archive of several stories is refused', () => {
    expect(() =>
      convert('<tw-storydata name="A"></tw-storydata><tw-storydata name="B"></tw-storydata>', { file: 'a.html' }),
    ).toThrow('archive of 2 stories');
  });
});

describe('macros', () => {
  const SHOP = {
    SugarCube: `:: StoryInit\n<<set $gold to 5>><<set $lamp = false>>
:: Start\nYou have $gold coins.\n<<if $gold gte 3 and not $lamp>>[[Buy|Start][$gold -= 3; $lamp to true]]<<elseif $lamp>>It glows.<<else>>No.<</if>>\n[[Hall]]${ROOMS}`,
    Harlowe: `:: Setup [startup]\n(set: $gold to 5, $lamp to false)
:: Start\nYou have $gold coins.\n(if: $gold >= 3 and not $lamp)[[[Buy->Pay]]]\n(else-if: $lamp)[It glows.](else:)[No.]\n[[Hall]]
:: Pay\n(set: $gold to it - 3)(set: $lamp to true)(go-to: "Start")${ROOMS}`,
  };

  test.each(Object.entries(SHOP))("%s's values and conditions play as they did", (format, text) => {
    const { graph, notes } = twee(text, format);
    expect(notesOf(notes, 'unconverted')).toEqual([]);
    const game = new Table(graph);
    expect(game.open).toEqual(['Buy', 'Hall']);
    game.choose('Buy');
    expect([game.values, game.open]).toEqual([{ gold: 2, lamp: true }, ['Hall']]);
    expect(game.text).toMatch(/You have 5 coins\.[\s\S]*You have 2 coins\.\s+It glows\./);
  });

  test('random(2, 5) is a four-sided die plus one', () => {
    expect(new Table(twee(':: Start\n<<set $n to random(2, 5)>>').graph, [4]).values.n).toBe(5);
  });

  test('one that cannot be converted stays in sight, is listed by line, and runs nothing that it holds', () => {
    const { graph, notes } = twee(
      `:: Start\nQuiet.\n<<audio "rain" play>>\n<<if visited("Yard") > 1>>Again. <<set $n to 1>>[[Hall]]<</if>>${ROOMS}`,
    );
    const game = new Table(graph);
    for (const kept of ['<<audio "rain" play>>', '<<if visited("Yard") > 1>>', 'Again.', '<<set $n to 1>>', '<</if>>'])
      expect(printOf(graph)).toContain(kept);
    expect(notesOf(notes, 'unconverted').map((note) => note[0])).toEqual(['3', '4', '4']);
    expect([game.values, game.choose('Hall').path]).toEqual([{}, ['start', 'hall']]);
  });

  test('a passage that a kept macro names stays within reach', () => {
    const { graph, diagnostics } = twee(
      `:: Start\n<<include "Yard">>\n<<link "In" "Hall">><<run go()>><</link>>${ROOMS}`,
    );
    expect([linksOf(graph).start, diagnostics]).toEqual([['hall'], []]);
  });

  test("text that looks like turnto's own markup stays text", () => {
    const text = 'Note:go[1] and ::end and [a](#b) at 10:30';
    expect(printOf(twee(`:: Start\n## Not a section\n${text}\n \`\`\`rule`).graph)).toContain(text);
  });
});
