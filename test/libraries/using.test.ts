import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { plainText } from '../../compiler/index.ts';
import { guideTo } from '../../compiler/output/booklet/guide.ts';
import { diagnosticsOf, graphOf, printOf, Table } from '../support/table.ts';
import { compiled, faultsOf, LIGHTS, lampsIn, played, told } from './support.ts';

const idsOf = (items) => items.map(({ id, name }) => id ?? name);

describe('settings and keys', () => {
  it('have defaults, and may be dice or lists of what the book has named', () => {
    expect(played(':show[nerve]').values).toMatchObject({ oil: 3, nerve: 4 });
    const game = played(':show[nerve]', 'lamps: { oil: 7, nerve: d6 + 1, lit: [candle] }', [5]);
    expect(game.values).toMatchObject({ oil: 7, nerve: 6, 'lamps.burning': ['candle'] });
  });

  it("decide what the library's rules say", () => {
    expect(printOf(compiled('Hi.'), 'lamps.oil')).toBe('You begin with 3 flasks.');
    expect(printOf(compiled('Hi.', 'lamps: { oil: 5, moths: yes }'), 'lamps.oil')).toMatch(/5 flasks\.\s+Moths are/);
  });

  it("become tables and sets, with the book's own columns", () => {
    const yaml = '  torch: { weight: 4 }\n  tallow_dip:\nomens: [gull, fog]';
    const text = ':show[lights.torch.weight] :show[lights.torch.hours] :show[lights.tallow_dip] :show[count(omens)]';
    expect(played(text, yaml).text).toBe('4 1 tallow dip 2');
  });

  it.each([
    ['lamps: { oil: many }', '"oil" should be a number. Flasks of oil at the start.'],
    ['lamps: { oil: 21 }', '"oil" should be 20 or less.'],
    ['lamps: { oyl: 3 }', 'The library "lamps" has no setting "oyl". Did you mean "oil"?'],
    ['lamps: { lit: [candel] }', `"candel" is not among the book's lights. Did you mean "candle"?`],
    ['lamps: { views: [{ title: A, figurs: [oil] }] }', 'There is no key "figurs" here.'],
    ['oil: 3', 'There is no key "oil" here. It is a setting of "lamps".'],
    ['omen: [fog]', 'There is no key "omen" here. Did you mean "omens"?'],
    ['omens: gull, fog', '"gull, fog" cannot be a name here. Put a list in square brackets'],
    ['  torch: { huors: 2 }', 'There is no "huors" for "lights".'],
    ['  torch: { hours: lots }', '"hours" should be a number.'],
    ['state: { lamps.serches: 1 }', 'The library "lamps" has no "serches" of this sort to replace.'],
    ['kinds: { lamps.pests: { a: 1 } }', 'The library "lamps" has no "pests" of this sort to replace.'],
    ['state: { lumps.searches: 1 }', '"lumps.searches" cannot be a name here.'],
    ['state: { lamps.searches: true }', 'This does not fit the library.'],
    ['start: darkness', 'Play cannot start at "lamps.darkness"'],
  ])('%s is a fault at its line', (yaml, fault) => {
    expect(faultsOf('Hi.', yaml)).toEqual([expect.stringContaining(`book.yaml:6 ${fault}`)]);
  });

  it("pass the editor's schema, which still flags a stray key where there is no library", () => {
    const validate = new Ajv({ strict: false }).compile(JSON.parse(readFileSync('schema/book.schema.json', 'utf8')));
    expect(validate({ title: 'T', use: ['lamps'], lamps: { oil: 1 }, omens: ['fog'] })).toBe(true);
    expect([validate({ title: 'T' }), validate({ title: 'T', omens: ['fog'] })]).toEqual([true, false]);
  });
});

describe('names', () => {
  it("that a library keeps to itself are free for the book's own use", () => {
    const yaml = 'state: { searches: 10, place: 5 }\nsets: { luck: [found] }\nkinds: { pest: { legs: 6 } }';
    const own = '## Searching\n\n:set[let bug = new pest(); searches += bug.legs + place] :show[luck.found]';
    const game = played(`::search[x]\n\n::go[Searching]\n\n${own}`, yaml, [1]);
    expect(game.values).toMatchObject({ searches: 21, 'lamps.searches': 1 });
    expect(game.path.at(-1)).toBe('searching');
  });

  it("need the library's name before them", () => {
    expect(faultsOf(':show[searches]')).toEqual([expect.stringContaining('There is no value "searches"')]);
    expect(played(':show[lamps.searches + lamps.settings.oil] :show[lamps.lit(candle)]').text).toBe('3 no');
  });

  it("of the book's are hidden from a library", () => {
    const library = { 'l/library.yaml': 'name: l\nstate: { twice: { is: gold * 2 } }' };
    expect(told(diagnosticsOf('## 1\n:show[gold]\n::end', 'use: [./l]\nstate: { gold: 1 }', library))).toContainEqual(
      expect.stringContaining('l/library.yaml:2 There is no value "gold"'),
    );
  });
});

it('a book that has its own word "caller" keeps it', () => {
  const story = '## 1\n::takes[who = caller]\n:show[who]\n::end';
  expect(new Table(graphOf(story, 'sets: { role: [caller, host] }')).text).toBe('caller');
});

describe('a book may replace', () => {
  it('some keys of a value, and keeps the rest', () => {
    const game = played(':light[lantern]', 'state: { oil: 2 }');
    expect([game.values.oil, game.outcome]).toEqual([0, 'loss']);
    expect(played('::search[x]', 'state: { lamps.searches: 4 }', [1]).values['lamps.searches']).toBe(5);
  });

  it('a start, with one that needs its own values', () => {
    const game = played(
      ':show[nerve + late]',
      'lamps: { nerve: thrift }\nstate: { base: 2, thrift: base + 1, oil: thrift * 3, late: oil }',
    );
    expect(game.values).toMatchObject({ oil: 9, nerve: 3, late: 9 });
  });

  it('an exported section, with one of its own', () => {
    const graph = compiled(':set[oil = 0]\n\n::end\n\n## Darkness\n\nYou see stars.');
    expect(new Table(graph).text).toContain('You see stars.');
    expect(idsOf(graph.sections)).not.toContain('lamps.darkness');
  });

  it('any other section, which keeps its signature and its place', () => {
    const own = '## Kindling {#lamps.lighting}\n\nFree.\n\n```rule\nlamps.burning += lamp\nreturn\n```\n\n## 2';
    const graph = compiled(`:light[candle]\n\n::go[2]\n\n${own}`);
    expect(new Table(graph).values).toMatchObject({ oil: 3, 'lamps.burning': ['candle'] });
    expect(graph.sections.map(({ title, id }) => title || id)).toEqual(['Oil', 'Kindling', 'Darkness', '1', '2']);
  });

  it('a table', () => {
    const more = {
      'l/library.yaml': 'name: l\nexports: [wind]\nstate: { wind: { is: gusts.north.force } }',
      'l/tables/gusts.yaml': 'columns: { force: number }\nrows: [{ key: north, force: 1 }]',
      'tables/l.gusts.yaml': 'columns: { force: number }\nrows: [{ key: north, force: 9 }]',
    };
    expect(new Table(graphOf('## 1\n:show[wind]\n::end', 'use: [./l]', more)).text).toBe('9');
  });
});

describe('what a book does not use', () => {
  it('is neither warned of nor in the graph', () => {
    const graph = compiled('Hi.');
    expect(faultsOf('Hi.')).toEqual([]);
    expect(idsOf(graph.sections)).toEqual(['lamps.oil', 'lamps.darkness', '1']);
    expect([graph.state, graph.formulas, graph.kinds, graph.sets, graph.tables].flatMap(idsOf)).toEqual(['oil']);
    expect(graph.views[0].figures.map(({ label }) => label)).toEqual(['Oil']);
  });

  it('is not brought in by asking about it, and takes nothing with it that play needs', () => {
    const yaml = `kinds: { moth: { age: 2, name: { is: '"Moth {age}"' } } }`;
    const graph = compiled(
      ':set[let moth = new moth()] :show[moth] :show[within(@lamps.swarm) or visited(lamps.swarm)]',
      yaml,
    );
    expect(idsOf(graph.sections)).not.toContain('lamps.swarm');
    expect(new Table(graph).text).toContain('Moth 2 no');
  });

  it('comes back with its use', () => {
    const graph = compiled('::swarm[Bee]{size=1}');
    expect(idsOf(graph.sections)).toContain('lamps.swarm');
    expect(graph.views[0].figures.map(({ label }) => label)).toEqual(['Oil', 'Bites']);
  });
});

describe('a library that uses another', () => {
  const SERIES = {
    ...lampsIn('../lamps'),
    '../series/library.yaml': `name: series
use: [../lamps]
opening: Waking
lamps: { oil: 8, nerve: 2 }
keys: { lights: { columns: { glare: { type: number, default: 5 } } } }
lights: { match: a match, candle: a stub }
state: { oil: { label: Paraffin } }`,
    '../series/sections/a.md':
      '# The series\n\n## Waking\n\nYou wake. :light[match]\n\n::return\n\n## Darkness\n\nDawn.\n\n::end[win]',
  };
  const graph = graphOf(
    'A foreword.\n\n## 1\n\n:show[lights.candle] :show[lights.match.glare] :show[nerve] :set[oil = 0]\n\n::end',
    `use: [../series]\nseries: { oil: 6 }\n${LIGHTS}`,
    SERIES,
  );

  it('gives its settings and keys and replaces its parts, and the book has the last word', () => {
    const game = new Table(graph);
    expect(game.text).toMatch(/^You wake\. Light a match\.\s+a candle 5 2 .*Paraffin/);
    expect(game.outcome).toBe('win');
    expect(printOf(graph, 'lamps.oil')).toContain('6 flasks');
  });

  it('is printed between the foreword and the story, where a reader is sent first', () => {
    expect(graph.start).toBe('1');
    expect(graph.parts.map(({ title }) => title)).toEqual(['', 'The series', 'Lamps', '']);
    expect(graph.sections.at(-1)).toMatchObject({ id: '1', part: 3 });
    expect(plainText(guideTo(graph, { hasSheet: false })[0])).toMatch(/^Before you start, do what Waking says/);
  });
});

describe('a fault in a library', () => {
  const broken = (text: string) => text.replace('searches += 1', 'serches += 1');
  const faults = (use: string, files, story = '::search[x]\n\n::end') =>
    told(diagnosticsOf(`## 1\n\n${story}`, `use: [${use}]`, files));

  it("is at its own line in the author's folder, and at the book's in a package", () => {
    expect(faults('./l', lampsIn('l', broken))).toEqual([
      expect.stringMatching(/^l\/sections\/rules.md:49 There is no/),
    ]);
    expect(faults('l', lampsIn('node_modules/l', broken))).toEqual([
      expect.stringMatching(/^sections\/story.md:3 .*"serches".* node_modules\/l\/sections\/rules.md:49/),
    ]);
  });

  it('is at the link that wrongly leads into it', () => {
    expect(faults('./l', lampsIn('l'), ':go[lamps.waiting]')).toEqual([
      expect.stringMatching(/^sections\/story.md:3 /),
    ]);
  });

  it("is told in play at the book's line", () => {
    const message = (use: string, folder: string) =>
      new Table(graphOf('## 1\n\n::try[door]{share=0}\n\n::end', `use: [${use}]`, lampsIn(folder))).request.ending
        .message;
    expect(message('l', 'node_modules/l')).toBe('sections/story.md:3: A number is divided by zero.');
    expect(message('./l', 'l')).toMatch(/^sections\/story.md:3: .* \(l\/sections\/rules.md:70\)$/);
  });

  it.each([
    ['./none', {}, 'book.yaml:2 There is no library in "./none".'],
    ['/lamps', {}, 'book.yaml:2 "/lamps" cannot name a library.'],
    ['./a', { 'a/library.yaml': 'name: a\nuse: [../a]' }, 'a/library.yaml:2 The library "a" uses itself.'],
    ['./a, ./b', { 'a/library.yaml': 'name: a', 'b/library.yaml': 'name: a' }, 'book.yaml:2 Two libraries are called'],
  ])('that cannot be used, %s, is one fault', (use, files, fault) => {
    expect(faults(use, files)).toEqual([expect.stringContaining(fault)]);
  });
});
