import type { ComponentChildren, JSX } from 'preact';
import { render } from 'preact-render-to-string';
import type { Graph } from '../../../schema/graph.ts';
import { counted } from '../../core/diagnostics/pretty.ts';
import { percent } from '../../output/text/layout.ts';
import { HISTOGRAM_STYLE, Histogram } from './histogram.tsx';
import { OUTCOMES, type Summary } from './summary.ts';
import { coverageText, namerFor, rowName } from './summary-text.ts';

const STYLE = `
:root { color-scheme: light dark; --bar: #52708f; --rule: #8884 }
body { font: 16px/1.45 system-ui, sans-serif; max-width: 52rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin: 2rem 0 .5rem; font-size: 1.2rem }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .4rem; border-bottom: 1px solid var(--rule); text-align: right }
th:first-child, td:first-child { text-align: left; overflow-wrap: break-word }
td:has(svg) { width: 25% }
svg { display: block; width: 100%; fill: var(--bar) }
line { stroke: currentColor; stroke-width: 2 }
.win { --bar: #2f855a } .loss { --bar: #b7552f } .stuck, .error { --bar: #c53030 }
${HISTOGRAM_STYLE}
li { overflow-wrap: anywhere }`;

function Bar({ share, kind, interval }: { share: number; kind: string; interval?: [number, number] }): JSX.Element {
  const at = (value: number): string => `${(value * 100).toFixed(2)}%`;
  return (
    <svg height={14} class={kind} aria-hidden="true">
      <rect width={at(share)} height={14} />
      {interval && <line x1={at(interval[0])} x2={at(interval[1])} y1={7} y2={7} />}
    </svg>
  );
}

function Table({
  title,
  head,
  rows,
}: {
  title: string;
  head: string[];
  rows: ComponentChildren[][];
}): JSX.Element | null {
  if (rows.length === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      <table>
        <tr>{head.map((cell) => (cell ? <th scope="col">{cell}</th> : <td />))}</tr>
        {rows.map((row) => (
          <tr>
            {row.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </table>
    </>
  );
}

function List({ title, items }: { title: string; items: string[] }): JSX.Element | null {
  if (items.length === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      <ul>
        {items.map((item) => (
          <li>{item}</li>
        ))}
      </ul>
    </>
  );
}

function Findings({ summary, graph }: { summary: Summary; graph: Graph }): JSX.Element {
  const { runs, outcomes, rates, unreached } = summary;
  const name = namerFor(graph);
  const head = ['Section', 'Games', 'Share', ''];
  const share = (label: string, count: number, kind: string): ComponentChildren[] => [
    label,
    count,
    percent(count / runs),
    <Bar share={count / runs} kind={kind} />,
  ];
  const outcomeRows = OUTCOMES.map((outcome) => {
    const { rate, low, high } = rates[outcome];
    return [
      outcome,
      outcomes[outcome],
      percent(rate),
      `${percent(low)} to ${percent(high)}`,
      <Bar share={rate} kind={outcome} interval={[low, high]} />,
    ];
  });
  const faults = summary.faults.map(
    (f) => `${name(f.section)}, in ${counted(f.count, 'game')}: ${f.message}${f.replay ? ` Replay: ${f.replay}` : ''}`,
  );
  const endings = summary.endings.map((e) =>
    share(`${name(e.section)} (${e.todo ? 'unfinished' : e.outcome})`, e.count, e.outcome),
  );
  const causes = summary.causes.map((c) => share(`${name(c.from)} → ${c.ending}`, c.count, 'loss'));
  const stats = summary.stats.map((s) => [s.name, s.min, s.max, s.mean.toFixed(1)]);
  const todos = summary.todos.map((todo) => share(name(todo.section), todo.count, 'end'));
  return (
    <>
      <p>{`${counted(runs, 'game')}, seed ${summary.seed}, policy ${summary.policy}. ${coverageText(summary)}`}</p>
      <List title="Stuck and failed games" items={faults} />
      <Table title="Outcomes" head={['Outcome', 'Games', 'Share', '95% interval', '']} rows={outcomeRows} />
      <Table title="Endings" head={head} rows={endings} />
      <Table title="Causes of losses" head={head} rows={causes} />
      <Histogram title="Steps in a game" unit="Steps" of={summary.steps} />
      {summary.tracks.map((track) => (
        <Histogram title={`${track.title} at the end`} unit={track.title} of={track} />
      ))}
      <Table title="Stats" head={['Value', 'Least', 'Most', 'Mean at the end']} rows={stats} />
      <Table title="Unfinished sections reached" head={head} rows={todos} />
      <List title="Sections never reached" items={unreached.sections.map(name)} />
      <List title="Rows never reached" items={unreached.rows.map(rowName)} />
    </>
  );
}

/** One page that needs no other file and runs no script. */
export function reportPage(summary: Summary, graph: Graph): string {
  const title = `Playtest of ${graph.book.title}`;
  return `<!doctype html>\n${render(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <style>{STYLE}</style>
      </head>
      <body>
        <main>
          <h1>{title}</h1>
          <Findings summary={summary} graph={graph} />
        </main>
      </body>
    </html>,
  )}\n`;
}
