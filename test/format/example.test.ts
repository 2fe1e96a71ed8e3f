import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { compileBook, type Graph } from '../../compiler/index.ts';
import { printOf, Table } from '../support/table.ts';

const compiled = compileBook('test/format/toll-bridge');
const graph = compiled.graph as Graph;

describe('The Toll Bridge', () => {
  it('checks clean', () => {
    expect(compiled).toMatchObject({ sections: 6, tables: 1, diagnostics: [] });
  });

  it('makes a graph that fits its schema', () => {
    const validate = new Ajv({ strict: false }).compile(JSON.parse(readFileSync('schema/graph.schema.json', 'utf8')));
    validate(graph);
    expect(validate.errors).toBeNull();
  });

  it('is won by paying, with dry boots', () => {
    const table = new Table(graph, [2]);
    expect(table.values).toEqual({ gold: 4, luck: 8, stamina: 5 });
    expect(table.text).toContain('A troll wants three coins, and you have 4.');
    expect(table.open).toEqual(['To pay, turn to 2.', 'Wade the river instead.']);
    table.choose('To pay').roll(6);
    expect(table.values).toMatchObject({ gold: 1, stamina: 4 });
    expect(table.text).toContain('Hail stings you, hard.');
    expect(table.text).toContain('You cross with dry boots.');
    expect([table.path, table.outcome]).toEqual([['1', '2', 'weather'], 'win']);
  });

  it('is won by a lucky wade, which skips the second roll', () => {
    const table = new Table(graph, [2, 4, 4, 1]).choose('Wade');
    expect(table.text).toContain('You squelch up the far bank.');
    expect([table.values.gold, table.outcome]).toEqual([4, 'win']);
  });

  it('offers the way out after a knock', () => {
    const table = new Table(graph, [2, 4, 5, 4, 3]).choose('Wade');
    expect(table.text).toContain('You strike a rock. Lose 3 Stamina.');
    expect([table.values.stamina, table.open]).toEqual([2, ['Climb out at 2.']]);
  });

  it('drowns the player whose stamina runs out, even inside a call', () => {
    expect(new Table(graph, [1, 6, 6, 1, 6]).choose('Wade')).toMatchObject({ outcome: 'loss', values: { stamina: 0 } });
    const hailed = new Table(graph, [1, 6, 6, 1, 4, 6]).choose('Wade').choose('Climb');
    expect(hailed.path).toEqual(['1', '3', '2', 'weather', 'drowned']);
    expect(hailed.position.frames).toHaveLength(1);
  });

  it('prints its directives as sentences', () => {
    expect(printOf(graph, '1')).toMatch(/To pay, turn to 2 \(only if .*3.*; lose 3 gold\)\./);
    expect(printOf(graph, '3')).toContain('You strike a rock. Lose 1d6 Stamina.');
    for (const { id } of graph.sections) expect(printOf(graph, id)).not.toMatch(/[:=<>]=|::|-=|visited\(/);
  });
});
