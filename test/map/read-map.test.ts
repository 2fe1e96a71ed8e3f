import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drawMap } from '../../engine/map/index.ts';
import { read, VALE } from './support.ts';

describe('reading a map', () => {
  it("reads the manual's example", () => {
    const { map, party, faults } = read(VALE);
    expect(faults).toEqual([]);
    expect(party?.text).toBe('here');
    expect(map).toEqual({
      title: 'The Vale',
      columns: 3,
      rows: 3,
      party: 'here',
      terrains: [
        { id: 'forest', label: 'forest' },
        { id: 'meadow', label: 'meadow', art: 'grass' },
        { id: 'bog', label: 'peat bog', art: 'marsh' },
      ],
      sites: ['village', 'tower', 'camp'].map((id) => ({ id, label: id })),
      regions: [{ id: 'wilds', label: 'the Wilds' }],
      hexes: {
        '0102': { terrain: 'forest', region: 'wilds' },
        '0103': { terrain: 'bog', region: 'wilds', name: 'The Mire' },
        '0201': { terrain: 'forest', site: 'tower', region: 'wilds' },
        '0202': { terrain: 'meadow', site: 'village', name: 'Ashby' },
        '0203': { terrain: 'meadow' },
        '0302': { terrain: 'meadow' },
        '0303': { terrain: 'meadow', site: 'tower' },
      },
      roads: [['0102', '0202', '0302']],
      rivers: [{ name: 'Wend', course: ['0201/0302', '0202/0302', '0202/0303', '0203/0303'] }],
    });
  });

  it.each([
    ['a list of hexes', '- 0102 0202 0302', '- [0102, 0202, 0302]'],
    ['commas', '- 0102 0202 0302', '- 0102, 0202, 0302'],
    ['banks in either order', '0201/0302 ', '0302/0201 '],
    ['rows without spaces', 'T - -', 'T--'],
    ['a block from its far corner', '0102-0103', '0103–0101'],
  ])('takes %s', (_, from, to) => {
    const { map, faults } = read(VALE.replace(from, to));
    expect(faults).toEqual([]);
    expect(map).toEqual(read(VALE).map);
  });
});

// biome-ignore format: a case a line
const FAULTS = [
  ['T - -', 'T -', 'bad-grid', 'T -', 'Row 2 has 2 marks, but the map has 3 columns.', 'Give every row a mark for each column, with "." where there is no hex.'],
  ['. T .', '. T . .', 'bad-grid', '. T . .', 'Row 1 has 4 marks, but the map has 3 columns.', 'Give every row a mark for each column, with "." where there is no hex.'],
  ['~ - -', '~ x x', 'bad-grid', 'x', 'No terrain has the mark "x".', 'The marks are T, -, ~ and "." for no hex.'],
  ['mark: "~"', 'mark: T', 'bad-grid', 'T', '"T" is already the mark of forest.', 'Give each terrain a mark of its own. Capitals and small letters differ.'],
  ['forest: T', 'forest: Tr', 'bad-grid', 'Tr', '"Tr" cannot be a mark.', 'A mark is one character, such as F. "." is kept for a place with no hex.'],
  ['0201 0303', '0201 0403', 'unknown-hex', '0403', 'Hex 0403 is off the map.', 'The map runs from 0101 to 0303. The column comes first, then the row.'],
  ['0202: Ashby', '0101: Ashby', 'unknown-hex', '0101', 'Hex 0101 is off the map.', 'Column 1 of row 1 is ".". Give it a terrain, or choose another hex.'],
  ['0201 0303', '201', 'unknown-hex', '201', '"201" is not a hex.', 'Did you mean 0201?'],
  ['0201 0303', '0202', 'duplicate-hex', '0202', 'Hex 0202 already has the site "village".', 'A hex has one site at most. The other is at map.yaml:15.'],
  ['0102 0202 0302', '0102 0302', 'broken-road', '0302', 'This road goes from 0102 to 0302, which do not touch.', 'List every hex on the way. 0102 touches 0201, 0202 and 0103.'],
  ['0102 0202 0302', '0102', 'broken-road', '0102', 'A road needs at least two hexes.', 'List its hexes on one line, as in 0101 0102 0202.'],
  ['0202/0302 ', '', 'broken-river', '0202/0303', 'This river cannot flow from 0201/0302 to 0202/0303.', 'After 0201/0302 it can run along 0201/0202 or 0202/0302. A branch is a river of its own.'],
  ['0202/0303 0203/0303', '0201/0202', 'broken-river', '0201/0202', 'This river cannot flow from 0202/0302 to 0201/0202.', 'After 0202/0302 it can run along 0202/0303 or 0302/0303. A branch is a river of its own.'],
  ['0202/0302 ', '0102/0302 ', 'broken-river', '0102/0302', 'No river can run between 0102 and 0302, which do not touch.', '0102 touches 0201, 0202 and 0103.'],
  ['0203/0303', '0203', 'broken-river', '0203', '"0203" is not a hexside.', 'A river runs between hexes. Name the two banks of each stretch, as in 0101/0102.'],
  ['0203/0303', '0302/0202', 'broken-river', '0302/0202', 'A river already runs along 0202/0302.', 'It is first given at map.yaml:30. Where two rivers meet, end one of them.'],
  [' 0202/0302 0202/0303 0203/0303', '', 'broken-river', '0201/0302', 'A river needs at least two hexsides, to show which way it flows.', 'List them from source to mouth, as in 0101/0102 0102/0201.'],
  ['art: grass', 'art: gras', 'unknown-art', 'gras', 'There is no drawing "gras" for this.', 'Did you mean "grass"?'],
  ['  bog:', '  peat-bog:', 'schema', 'peat-bog', '"peat-bog" cannot be a name here.', 'A name is letters, digits and _, and begins with a letter. Write salt_flat, not salt-flat.'],
  ['roads:', 'road:', 'schema', 'road', 'There is no key "road" here.', 'Did you mean "roads"?'],
  ['forest: T', 'forest: ~', 'schema', '~', '"forest" should be text, a whole number or a set of keys and values.', 'A mark in quotes, such as "~", or the keys mark, label and art.'],
];

describe('faults in a map', () => {
  it.each(FAULTS)('reports "%s" changed to "%s" once, as %s', (from, to, code, at, message, hint) => {
    const faults = read(VALE.replace(from, to)).faults.map((fault) => ({
      ...fault,
      at: fault.source.slice(fault.column - 1, fault.column - 1 + fault.length),
    }));
    expect(faults).toMatchObject([{ code, at, message, hint }]);
  });

  it('reports every fault in one run', () => {
    const text = VALE.replace('~ - -', '~ - x').replace('0201 0303', '0909').replace('0102 0202 0302', '0102 0302');
    expect(read(text).faults.map(({ code }) => code)).toEqual(['bad-grid', 'unknown-hex', 'broken-road']);
  });

  it.each([
    ['. .', 'This map has no hexes.'],
    ['T'.repeat(100), 'This map has 100 columns and 1 row.'],
  ])('refuses a map that is empty or too large', (row, message) => {
    expect(read(`terrains: { forest: T }\nrows: ${row}`).faults).toMatchObject([{ code: 'bad-grid', message }]);
  });

  it('never throws on a damaged file, and can draw whatever passes', () => {
    const junk = fc.constantFrom('', ' ', '\n', ':', '-', '/', '[]', '{}', '~', '0101', '.', 'true');
    const damage = fc.property(fc.nat(VALE.length), fc.nat(12), junk, (at, length, typed) => {
      const { map, faults } = read(VALE.slice(0, at) + typed + VALE.slice(at + length));
      if (faults.length === 0) expect(drawMap(map)).not.toMatch(/NaN|undefined/);
    });
    fc.assert(damage, { seed: 1, numRuns: 200 });
  });
});
