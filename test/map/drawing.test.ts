import { NodeCompiler } from '@myriaddreamin/typst-ts-node-compiler';
import { describe, expect, it } from 'vitest';
import { inEnglish } from '../../engine/book-words.ts';
import { ICONS } from '../../engine/map/icons.ts';
import { drawIcon, drawKey, drawMap, hexCentre } from '../../engine/map/index.ts';
import { SITE_ART } from '../../engine/map/site-art.ts';
import { TERRAIN_ART } from '../../engine/map/terrain-art.ts';
import { FLAGSHIP, manual, read, VALE } from './support.ts';

const { map } = read(VALE);
const texts = (svg: string) => Array.from(svg.matchAll(/<text[^>]*>([^<]*)/g), ([, text]) => text);
const awkward = {
  ...map,
  title: '"><script>',
  sites: [{ id: 'village', label: '<&', art: 'constructor' }],
  hexes: { ...map.hexes, '0202': { terrain: 'meadow', site: 'village', name: '<b>&\u0000' } },
};

describe('drawing a map', () => {
  it('letters every hex, place and river once', () => {
    const numbers = ['0102', '0103', '0201', '0202', '0203', '0302', '0303'];
    expect(texts(drawMap(map)).sort()).toEqual([...numbers, 'Ashby', 'The Mire', 'Wend']);
  });

  it('shows a site that play has added', () => {
    const { x, y } = hexCentre('0203');
    const hexes = { ...map.hexes, '0203': { terrain: 'meadow', site: 'camp' } };
    expect(drawMap(map)).not.toContain(`translate(${x} ${y})`);
    expect(drawMap({ ...map, hexes })).toContain(`translate(${x} ${y})`);
  });

  it("keeps an author's text as text", () => {
    const svg = drawMap(awkward);
    expect(svg).not.toMatch(/<script|<b>/);
    expect(texts(svg)).toEqual(expect.arrayContaining(['&#60;b&#62;&#38; ', '&#60;&#38;']));
  });

  it('prints without colour', () => {
    const colours = new Set(drawMap(read(FLAGSHIP).map, { style: 'print' }).match(/(?<=")#[0-9a-f]+(?=")/g));
    expect([...colours].sort()).toEqual(['#000', '#bbb', '#fff']);
  });

  it('is SVG that Typst accepts', () => {
    const inputs = { map: drawMap(awkward, { style: 'print', font: 'Libertinus Serif' }) };
    const pdf = NodeCompiler.create().pdf({ mainFileContent: '#image(bytes(sys.inputs.map))', inputs });
    expect(pdf.subarray(0, 4).toString()).toBe('%PDF');
  });

  it('has a key to what the map holds, with no two pictures alike', () => {
    const key = drawKey(map, inEnglish, { style: 'print' });
    const ways = ['road', 'river and its flow', 'bridge'];
    expect(key.map(({ label }) => label)).toEqual([
      'forest',
      'meadow',
      'peat bog',
      'village',
      'tower',
      'camp',
      ...ways,
    ]);
    expect(new Set(key.map(({ svg }) => svg.replace(/aria-label="[^"]*"/, ''))).size).toBe(key.length);
    expect(drawKey({ ...map, roads: [], rivers: [] }, inEnglish)).toHaveLength(6);
  });

  it('marks with a pin when it has no such icon', () => {
    expect(drawIcon('toString')).toBe(drawIcon('pin'));
    expect(drawIcon('chest')).not.toBe(drawIcon('pin'));
  });

  it('has the drawings that the manual lists', () => {
    for (const palette of [TERRAIN_ART, SITE_ART, ICONS]) {
      const names = Object.keys(palette).map((name) => `\`${name}\``);
      expect(manual.replace(/ +/g, ' ')).toContain(`| ${names.join(', ')} |`);
    }
  });
});
