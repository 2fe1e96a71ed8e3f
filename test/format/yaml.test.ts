import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runScenarios } from '../../compiler/analysis/scenarios/index.ts';
import { compileFiles } from '../../compiler/index.ts';
import { filesOf, graphOf } from '../support/table.ts';

const STORY = '## 1\n::roll{table=t}\n:show[coins]\n::end';
const STATE = 'state: { coins: 1 }\n';
const ROWS = 'dice: d1\nrows:\n  - roll: 1\n';
const MAP = 'terrains: { moor: M }\nrows: M M\n';

const compiled = (more) => compileFiles(filesOf(STORY, STATE, { 'tables/t.yaml': ROWS, ...more }));
const faultsOf = (more) => compiled(more).diagnostics.map(({ line, message, hint }) => `${line}: ${message} ${hint}`);
const book = (yaml) => ({ 'book.yaml': `title: T\n${yaml}` });
const row = (yaml) => ({ 'tables/t.yaml': `${ROWS}    ${yaml}\n` });

/** Each puts a text somewhere that a reader meets it, and finds it again in the graph. */
const PLACES = [
  [(text) => book(`subtitle: ${text}\n${STATE}`), (graph) => graph.book.subtitle],
  [(text) => book(`state:\n  coins:\n    start: 1\n    label: ${text}\n`), (graph) => graph.state[0].label],
  [(text) => book(`state:\n  coins: { label: ${text}, start: 1 }\n`), (graph) => graph.state[0].label],
  [(text) => book(`state:\n  coins:\n    type: text\n    start: ${text}\n`), (graph) => graph.state[0].start.value],
  [(text) => ({ 'tables/t.yaml': `title: ${text}\n${ROWS}` }), (graph) => graph.tables[0].title],
  [
    (text) => ({ 'tables/t.yaml': `columns: { sign: text }\n${ROWS}    sign: ${text}\n` }),
    (graph) => graph.tables[0].rows[0].columns.sign,
  ],
  [
    (text) => ({ 'tables/t.yaml': `columns: { sign: text }\ndice: d1\nrows:\n  - { roll: 1, sign: ${text} }\n` }),
    (graph) => graph.tables[0].rows[0].columns.sign,
  ],
  [(text) => ({ 'map.yaml': `${MAP}names:\n  0101: ${text}\n` }), (graph) => graph.map.hexes['0101'].name],
  [
    (text) => ({ 'map.yaml': `${MAP}sites:\n  inn: { at: { 0101: ${text} } }\n` }),
    (graph) => graph.map.hexes['0101'].name,
  ],
  [
    (text) => ({
      'sections/z.md': `## Notes\n\`\`\`declare\nsets:\n  mood:\n    calm: ${text}\n\`\`\``,
      ...book(`ignore: [unreachable-section, unused-name]\n${STATE}`),
    }),
    (graph) => graph.sets[0].members[0].label,
  ],
];

const PIECES =
  `Gull|tide|été|sign|#3|#top|# 4|&c.|&|*|*oars*|!|!ho|no|No|True|NULL|null|007|1.10|1e3|0x1F|+1|1,000|ebb,|so:|:|-|?|%|@|>|[aye]|{aye}|it's|'tis|"ho|---|...|\\_`.split(
    '|',
  );

describe('text in YAML', () => {
  it('is read as typed, or reported with advice that mends it', () => {
    const texts = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 4 }).map((words) => words.join(' '));
    const property = fc.property(fc.constantFrom(...PLACES), texts, ([place, find], text) => {
      // These are YAML as it is meant: a quoted text, an empty block of text, a comma before a brace, a blank cell, a
      // comment after a sentence, and a hex with no name.
      fc.pre(
        !/^(["']).*\1$|^[>-]$|^> [#.-]|,$|[.!?] # 4/.test(text) && !(text === 'null' && 'map.yaml' in place(text)),
      );
      const { graph, diagnostics } = compiled(place(text));
      if (diagnostics.length === 0) expect(find(graph)).toBe(text);
      else expect(diagnostics.map(({ source }) => source)).toContainEqual(expect.stringContaining(text));
      const quoted = compiled(place(JSON.stringify(text)));
      expect([quoted.diagnostics, find(quoted.graph)]).toEqual([[], text]);
    });
    fc.assert(property, { seed: 13, numRuns: 120 });
  });

  it.each([
    'You take oar #2 from the rack.',
    'Prenez la rame # 2',
    'Look for the # on the door',
    'You see a sign # and then another.',
    '#1 is missing',
    '&c. and more',
    '*Splash!* You are in.',
    '! Mind the step',
    '[She sighs]',
    'Elle dit : non',
    'Null',
  ])('is to be quoted: %s', (text) => {
    expect(faultsOf(row(`text: ${text}`))).toEqual([expect.stringMatching(/^4: /)]);
    expect(faultsOf(row(`text: ${text}`))[0]).toContain(`quotes round the whole text, as in "${text}"`);
  });

  it.each([
    ['text: You take oar\n      #2 from the rack.', /^5: .*"You take oar #2 from the rack."/],
    ['go: #1', /^4: .*nothing is left/],
    ['text: "Ho!" he calls.', /^4: .*'"Ho!" he calls.'/],
    ['text: "snake\\_case"', /^4: .*single quotes/],
    ['text: Oars.\n    text: Sails.', /^5: .*given twice/],
    ['text: Oars.\n---\nrows: []', /^5: .*second document/],
  ])('is reported: %s', (yaml, fault) => {
    expect(faultsOf(row(yaml))).toEqual([expect.stringMatching(fault)]);
  });

  it.each([
    'text: The tide turns. # and so does the plot',
    'text: Gulls # a rare sight',
    'text: Gulls # 1 in 6',
    'text: Gulls  # 2 of them',
    'text: Gulls    #lined up',
    'text: Gulls #TODO more',
    'text: "Oar #2" #the second',
    'text: Gulls\n    #go: 2',
    'text: >\n      Oar #2',
    'do: coins += 1 #a tip',
    'text: # none yet',
  ])('may have a true comment: %s', (yaml) => {
    expect(faultsOf(row(yaml))).toEqual([]);
  });

  it('is held to the same in a list, in a scenario and under a %YAML line', () => {
    expect(faultsOf(book(`credits: [Charts by Ida, with help]\n${STATE}`))).toEqual([
      expect.stringContaining('"Charts by Ida, with help"'),
    ]);
    expect(faultsOf(book(`credits: [Ida, Tom]\n${STATE}`))).toEqual([]);
    const scenarios = { 'scenarios/a.yaml': '- name: Rowing\n  says:\n    - oar #2\n' };
    expect(runScenarios(filesOf('## 1\n::end', '', scenarios)).diagnostics).toMatchObject([
      { code: 'unquoted-text', line: 3 },
    ]);
    const old = compiled({ 'book.yaml': `%YAML 1.1\n---\ntitle: no\nauthor: 1:30\n${STATE}` });
    expect(old.graph.book).toMatchObject({ title: 'no', author: '1:30' });
  });

  it('may be a keyword in capitals, a figure in quotes, or yes for true', () => {
    const typed = {
      ...book(`format: "1"\nprint: { paper: A4, font-size: "09" }\n${STATE}`),
      'tables/t.yaml': `hidden: No\n${ROWS}`,
    };
    const plain = book(`print: { paper: a4, font-size: 9 }\n${STATE}`);
    expect(compiled(typed).graph.print).toMatchObject(compiled(plain).graph.print);
    expect(compiled(typed).graph.tables[0].hidden).toBeUndefined();
  });

  it('may be shared by an anchor', () => {
    expect(compiled(book(`author: &me Ida\nsubtitle: *me\n${STATE}`))).toMatchObject({
      diagnostics: [],
      graph: { book: { subtitle: 'Ida' } },
    });
  });
});

describe('a key with nothing after it', () => {
  const keys =
    'id subtitle author lang quotes credits cover site start state kinds sets moments rolls menus views print ignore aliases';
  it.each(keys.split(' '))('is as good as left out: %s', (key) => {
    expect(graphOf('## 1\n::end', `${key}:\n`)).toEqual(graphOf('## 1\n::end'));
  });

  it('is so in a table, a map, a value, a list and a file of scenarios', () => {
    const empty = {
      'tables/t.yaml': `title:\ncolumns:\n${ROWS}    text:\n    do:\n    go:\n  -\n`,
      'map.yaml': `${MAP}sites:\nnames:\nroads:\nrivers:\n`,
      ...book('state:\n  coins:\n    start: 1\n    min:\n    words:\n'),
    };
    expect(compiled(empty)).toEqual(compiled({ 'map.yaml': MAP, ...book(STATE) }));
    expect(runScenarios(filesOf('## 1\n::end', '', { 'scenarios/a.yaml': '# Soon.\n' })).diagnostics).toEqual([]);
  });

  it('is a fault where something is needed, and the only one', () => {
    expect(faultsOf({ 'book.yaml': `title:\n${STATE}` })).toEqual([
      expect.stringContaining('Nothing stands after "title:"'),
    ]);
    expect(faultsOf(book('state:\n  coins:\n'))).toEqual([expect.stringMatching(/^3: "coins" should be/)]);
  });
});

describe('a slip in one line', () => {
  it.each([
    ['state:\ncoins: 1', /^3: .*"state", indent it/],
    ['state:\n  oars: 2\ncoins: 1', /^4: .*"state", indent it/],
    ['state:\n  oars: 2\ncoins: 1\n  nets: 3', /^4: .*Indent it by 2 spaces/],
    ['state:\n  coins:\n  start: 1', /^4: .*"coins", indent it/],
    ['state:\n  coins:\n    start: 1\n  max: 9', /^5: .*indent it/],
    ['state:\n  coins:\n    start: 1\n  label: Coins', /^5: .*"coins", indent it/],
    [`credits:\n  - Ida\n    - Tom\n${STATE}`, /^4: .*joins the two/],
    [`credits: ["Ida, "Tom"]\n${STATE}`, /^2: This quote is never closed/],
    ['state:\n  coins:1', /^3: .*space after each colon/],
    [`author: Ida\n  lang: fr\n${STATE}`, /^3: .*indented too far/],
    [`author Ida\n${STATE}`, /^2: .*no colon/],
    [`subtitle: "Oars\n\n\nauthor: "Ida"\n${STATE}`, /^2: .*never closed. Add the closing "/],
    [`subtitle: 'Tis well\n${STATE}`, /^2: .*never closed/],
    ['state: { coins: 1\nauthor: Ida', /^2: This { is never closed/],
  ])('is the one fault, at that line: %s', (yaml, fault) => {
    expect(faultsOf(book(`${yaml}\n`))).toEqual([expect.stringMatching(fault)]);
  });

  const TABLE = `title: "Tides"
dice: d3
columns:
  depth:
    type: number
    label: "Depth"
rows:
  - roll: 1
    text: "Ebb."
    depth: 1
  - { roll: 2, text: "Slack.", depth: 2 }
  - roll: 3
    text: 'Flood.'
    do: coins += 1`.split('\n');

  it.each(
    Object.entries({
      'loses its last quote': (line) => line.replace(/["']([^"']*)$/, '$1'),
      'loses its indentation': (line) => line.trimStart(),
      'loses two spaces': (line) => line.replace(/^ {2}/, ''),
      'gains a space': (line) => ` ${line}`,
    }),
  )('is reported at any line that %s', (_, slip) => {
    for (const [index, line] of TABLE.entries()) {
      const faults = faultsOf({ 'tables/t.yaml': TABLE.with(index, slip(line)).join('\n') });
      // A lone key may stand at any depth, and a column may be called "label".
      if (slip(line) === line || ['   depth:', '  label: "Depth"'].includes(slip(line))) continue;
      expect(faults, slip(line)).toContainEqual(expect.stringMatching(`^${index + 1}: .*(ndent|never closed)`));
    }
  });
});
