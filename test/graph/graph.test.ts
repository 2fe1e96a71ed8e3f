import { describe, expect, it } from 'vitest';
import { analyse } from '../../compiler/core/compile.ts';
import { analyseBook } from '../../compiler/host/compile-folder.ts';
import { drawBook } from '../../compiler/output/diagram/index.ts';
import { filesOf } from '../support/table.ts';

const edgesOf = async (book, options = {}) =>
  JSON.parse(await drawBook(book, { format: 'json', ...options })).edges.map((edge) => Object.values(edge).join(' '));

describe('graph', () => {
  const bridge = analyseBook('test/format/toll-bridge');

  it('has a node for each section, and an edge for each link as written', async () => {
    const { nodes } = JSON.parse(await drawBook(bridge, { format: 'json' }));
    expect(nodes).toEqual(['1', '2', '3', 'weather', 'drowned', 'tolls'].map((id) => ({ id })));
    expect(await edgesOf(bridge)).toEqual(['1 tolls see', '1 2 go', '1 3 go', '2 weather call', '3 2 go', '3 2 go']);
  });

  it("keeps to a section's surroundings", async () => {
    expect(await edgesOf(bridge, { around: 'Weather' })).toEqual(['2 weather call']);
    expect(await edgesOf(bridge, { around: 'tolls', depth: 2, see: false })).toEqual([]);
    await expect(edgesOf(bridge, { around: 'wether' })).rejects.toThrow('Did you mean "weather"?');
  });

  it('follows tables and sections held in values', async () => {
    const table = 'dice: d2\ncolumns: { next: section }\nrows: [{ roll: 1, go: 2, next: 3 }, { roll: 2, next: 3 }]';
    const story = '## 1\n::do[let row = roll on a]\n::do[call (row.next)]\n::end\n## 2\n::end\n## 3\n::return';
    expect(await edgesOf(analyse(filesOf(story, '', { 'tables/a.yaml': table })))).toEqual([
      '1 3 call value',
      '1 2 go table:a',
    ]);
  });

  it("draws an author's title as text", async () => {
    const svg = await drawBook(analyse(filesOf('## 1 <script> "x" \\\\N\n:go[node]\n## Node\n::end[win]')), {
      format: 'svg',
    });
    expect(svg).toContain('&lt;script&gt; &quot;x&quot; \\N');
    expect(svg.match(/class="(node|edge)"/g)).toHaveLength(3);
  });
});
