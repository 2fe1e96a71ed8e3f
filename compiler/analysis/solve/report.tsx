import type { JSX } from 'preact';
import type { Graph } from '../../../schema/graph.ts';
import { percent } from '../../output/text/layout.ts';
import { namerFor } from '../playtest/summary-text.ts';
import { Bar, List, pageOf, Table } from '../report-page.tsx';
import type { ExactSolution } from './exact.ts';
import type { Solution } from './index.ts';
import { decisionTitle, FATAL_TITLES, fatalRows, likeliestOf, rankedOptions, verdictText } from './text.ts';

const chanceCells = (win: number): (string | JSX.Element)[] => [percent(win, 2), <Bar share={win} kind="win" />];

function Exact({ solution, graph }: { solution: ExactSolution; graph: Graph }): JSX.Element {
  const name = namerFor(graph);
  const { starts, needs, opening } = solution;
  const fatal = (always: boolean): string[] => fatalRows(solution, always, name).map((row) => row.join(': '));
  return (
    <>
      {starts.map(({ label, scores }) => (
        <Table
          title={`By ${label} at the start`}
          head={[label, 'Games', 'Won', '']}
          rows={scores.map(({ score, chance, win }) => [score, percent(chance), ...chanceCells(win)])}
        />
      ))}
      <List title="Every win gains" items={needs.items.map(({ label }) => label)} />
      <List title="Every win passes through" items={needs.sections.map(name)} />
      <List title={FATAL_TITLES.always} items={fatal(true)} />
      <List title={FATAL_TITLES.sometimes} items={fatal(false)} />
      {likeliestOf(opening).map((decision) => (
        <Table
          title={`Decision ${decisionTitle(decision, name)}`}
          head={['Choice', 'Won', '']}
          rows={rankedOptions(decision).map(({ label, win }) => [label, ...chanceCells(win)])}
        />
      ))}
    </>
  );
}

export function reportPage(solution: Solution, graph: Graph): string {
  const name = namerFor(graph);
  return pageOf(
    `Best play in ${graph.book.title}`,
    <>
      <p>{verdictText(solution)}</p>
      {solution.exact && solution.winnable && <Exact solution={solution} graph={graph} />}
      <List
        title="Endings that no play can reach"
        items={solution.unreachable.map(
          ({ outcome, section, file, line }) => `${name(section)} (${outcome}), ${file}:${line}`,
        )}
      />
      <List
        title="Where play can get stuck or fail"
        items={solution.faults.map(({ section, message }) => `${name(section)}: ${message}`)}
      />
    </>,
  );
}
