import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Atlas } from '../../engine/atlas.ts';
import { DIRECTIONS, hexDirection, hexDistance, hexId, stepFrom } from '../../engine/hexes.ts';
import { HEX_HEIGHT, hexAt, hexCentre } from '../../engine/map/index.ts';
import { FLAGSHIP, read, VALE } from './support.ts';

const anyHex = fc.tuple(fc.integer({ min: 2, max: 19 }), fc.integer({ min: 2, max: 22 })).map(([c, r]) => hexId(c, r));
const { map, faults } = read(FLAGSHIP);
const atlas = new Atlas(map);

describe('hexes', () => {
  it('go clockwise from north, with even columns lower', () => {
    expect(DIRECTIONS.map((way) => stepFrom('1017', way))).toEqual(['1016', '1117', '1118', '1018', '0918', '0917']);
    expect(DIRECTIONS.map((way) => stepFrom('1117', way))).toEqual(['1116', '1216', '1217', '1118', '1017', '1016']);
  });

  it('come one nearer with each step in the direction of another', () => {
    const nearer = fc.property(anyHex, anyHex, (from, to) => {
      if (from === to) expect(hexDistance(from, to)).toBe(0);
      else expect(hexDistance(stepFrom(from, hexDirection(from, to)), to)).toBe(hexDistance(to, from) - 1);
    });
    fc.assert(nearer, { seed: 1 });
  });

  it('are drawn where their directions point, and found again there', () => {
    const drawn = fc.property(anyHex, fc.constantFrom(...DIRECTIONS), (hex, direction) => {
      const [{ x, y }, angle] = [hexCentre(hex), ((direction - 1) * Math.PI) / 3];
      const towards = (part: number) => ({
        x: x + part * HEX_HEIGHT * Math.sin(angle),
        y: y - part * HEX_HEIGHT * Math.cos(angle),
      });
      expect(hexAt(map, towards(0.45))).toBe(hex);
      expect(hexAt(map, towards(0.55))).toBe(stepFrom(hex, direction));
    });
    fc.assert(drawn, { seed: 1 });
  });
});

describe('the atlas', () => {
  const vale = new Atlas(read(VALE).map);

  it('stops at edges and empty cells', () => {
    expect(vale.neighbours('0201')).toEqual(['0302', '0202', '0102']);
    expect(vale.neighbour('0102', 1)).toBeNull();
  });

  it('follows a river from source to mouth', () => {
    expect(vale.upstream('0201/0302')).toEqual([]);
    expect(vale.downstream('0201/0302')).toEqual(['0202/0302']);
    expect(vale.upstream('0203/0303')).toEqual(['0202/0303']);
    expect(vale.downstream('0203/0303')).toEqual([]);
  });
});

describe("the flagship's map", () => {
  const where = (field: string, value: string) => atlas.hexes.filter((hex) => atlas.start(hex, field) === value);

  it('is sound, and has its castles where r211 puts them', () => {
    expect(faults).toEqual([]);
    expect(atlas.hexes).toHaveLength(20 * 23);
    expect(where('site', 'castle')).toEqual(['0323', '1212', '1923']);
  });

  it("bears out r205d's bend and bridge", () => {
    expect(atlas.reachesBeside('1017')).toEqual(['1016/1017', '1017/1117', '1017/1118']);
    expect(atlas.downstream('1017/1117')).toEqual(['1017/1118']);
    expect([atlas.road('1319', '1318'), atlas.river('1319', '1318')]).toEqual([true, true]);
  });

  it('joins the branch to the river that it feeds', () => {
    expect(atlas.downstream('1218/1219')).toEqual(['1119/1219']);
    expect(atlas.upstream('1119/1219')).toEqual(['1119/1218', '1218/1219']);
  });

  it('calls north exactly what the northern river cuts off', () => {
    const dryShod = new Set(['0101']);
    for (const hex of dryShod) for (const next of atlas.neighbours(hex)) if (!atlas.river(hex, next)) dryShod.add(next);
    expect([...dryShod].sort()).toEqual(where('region', 'north'));
  });
});
