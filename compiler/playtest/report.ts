import { type ComponentChildren, h, type VNode } from 'preact';
import { render } from 'preact-render-to-string';
import type { Graph } from '../../schema/graph.ts';
import { counted } from '../diagnostics/pretty.ts';
import { percent } from '../terminal/layout.ts';
import type { Distribution } from './statistics.ts';
import { OUTCOMES, type Summary } from './summary.ts';
import { namerFor, rowName } from './summary-text.ts';

const STYLE = `
:root { color-scheme: light dark; --bar: #52708f; --rule: #8884 }
body { font: 16px/1.45 system-ui, sans-serif; max-width: 52rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin: 2rem 0 .5rem; font-size: 1.2rem }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .4rem; border-bottom: 1px solid var(--rule); text-align: right }
th:first-child, td:first-child { text-align: left; overflow-wrap: break-word }
td:has(svg) { width: 30% }
svg { display: block; width: 100%; fill: var(--bar) }
.win { --bar: #2f855a } .loss { --bar: #b7552f } .stuck, .error { --bar: #c53030 }
.axis { display: flex; justify-content: space-between; border-top: 1px solid; font-size: .85rem }
li { overflow-wrap: anywhere }`;

const MOST_BINS = 40;

function barChart(share: number, kind: string, interval?: [number, number]): VNode {
  const at = (value: number): string => `${(value * 100).toFixed(2)}%`;
  return h(
    'svg',
    { height: 14, class: kind, 'aria-hidden': true },
    h('rect', { width: at(share), height: 14 }),
    interval && h('line', { x1: at(interval[0]), x2: at(interval[1]), y1: 7, y2: 7, stroke: 'currentColor', 'stroke-width': 2 }),
  );
}

function histogram(title: string, { min, median, mean, max, games }: Distribution): ComponentChildren {
  const width = Math.ceil((max - min + 1) / MOST_BINS);
  const bins = new Array<number>(Math.ceil((max - min + 1) / width)).fill(0);
  for (const [value, count] of games) {
    const bin = Math.floor((value - min) / width);
    bins[bin] = (bins[bin] ?? 0) + count;
  }
  const tallest = Math.max(1, ...bins);
  const column = (count: number, bin: number): VNode => {
    const from = min + bin * width;
    const label = `${width > 1 ? `${from} to ${from + width - 1}` : from}: ${counted(count, 'game')}`;
    return h('rect', { x: bin + 0.05, width: 0.9, y: tallest - count, height: count }, h('title', null, label));
  };
  const words = `From ${min} to ${max}; median ${median}, mean ${mean.toFixed(1)}.`;
  const frame = { viewBox: `0 0 ${bins.length} ${tallest}`, preserveAspectRatio: 'none', height: 140 };
  return [
    h('h2', null, title),
    h('p', null, words),
    h('svg', { ...frame, role: 'img', 'aria-label': words }, bins.map(column)),
    h('div', { class: 'axis' }, h('span', null, min), h('span', null, min + bins.length * width - 1)),
  ];
}

function table(title: string, head: string[], rows: ComponentChildren[][]): ComponentChildren {
  const line = (tag: string, cells: ComponentChildren[]): VNode => h('tr', null, cells.map((cell) => h(cell === '' ? 'td' : tag, null, cell)));
  const body = rows.map((row) => line('td', row));
  return rows.length > 0 && [h('h2', null, title), h('table', null, h('thead', null, line('th', head)), h('tbody', null, body))];
}

const list = (title: string, items: string[]): ComponentChildren =>
  items.length > 0 && [h('h2', null, title), h('ul', null, items.map((item) => h('li', null, item)))];

/** One page that needs no other file and runs no script. */
export function reportPage(summary: Summary, graph: Graph): string {
  const { runs, outcomes, rates, sections, rows, unreached } = summary;
  const name = namerFor(graph);
  const shares = (title: string, heading: string, items: [string, number, string][]): ComponentChildren =>
    table(title, [heading, 'Games', 'Share', ''], items.map(([label, count, kind]) => [label, count, percent(count / runs), barChart(count / runs, kind)]));
  const title = `Playtest of ${graph.book.title}`;
  const content = [
    h('h1', null, title),
    h('p', null, `${counted(runs, 'game')}, seed ${summary.seed}, policy ${summary.policy}. They reached ${sections.visited} of ${counted(sections.playable, 'playable section')}, and ${rows.visited} of ${counted(rows.playable, 'row')}.`),
    list('Stuck and failed games', summary.faults.map((f) => `${name(f.section)}, in ${counted(f.count, 'game')}: ${f.message}${f.replay ? ` Replay: ${f.replay}` : ''}`)),
    table(
      'Outcomes',
      ['Outcome', 'Games', 'Share', '95% interval', ''],
      OUTCOMES.map((outcome) => {
        const { rate, low, high } = rates[outcome];
        return [outcome, outcomes[outcome], percent(rate), `${percent(low)} to ${percent(high)}`, barChart(rate, outcome, [low, high])];
      }),
    ),
    shares('Endings', 'Section', summary.endings.map((e) => [`${name(e.section)} (${e.todo ? 'unfinished' : e.outcome})`, e.count, e.outcome])),
    shares('Causes of losses', 'Section', summary.causes.map((c) => [`${name(c.from)} → ${c.ending}`, c.count, 'loss'])),
    histogram('Steps in a game', summary.steps),
    summary.tracks.map((track) => histogram(`${track.title} at the end`, track)),
    table('Stats', ['Value', 'Least', 'Most', 'Mean at the end'], summary.stats.map((s) => [s.name, s.min, s.max, s.mean.toFixed(1)])),
    shares('Unfinished sections reached', 'Section', summary.todos.map((todo) => [name(todo.section), todo.count, 'end'])),
    list('Sections never reached', unreached.sections.map(name)),
    list('Rows never reached', unreached.rows.map(rowName)),
  ];
  const head = [
    h('meta', { charset: 'utf-8' }),
    h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    h('title', null, title),
    h('style', { dangerouslySetInnerHTML: { __html: STYLE } }),
  ];
  return `<!doctype html>\n${render(h('html', { lang: 'en' }, h('head', null, head), h('body', null, h('main', null, content))))}\n`;
}
