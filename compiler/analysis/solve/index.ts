import type { Graph } from '../../../schema/graph.ts';
import { checkOutput, writeOutput } from '../../host/write/output-file.ts';
import { sealed } from '../../host/write/seal.ts';
import { percent } from '../../output/text/layout.ts';
import { type ExactSolution, solveExactly, type Unfinished } from './exact.ts';
import { progressLine } from './progress.ts';
import { solutionText } from './text.ts';

/** What `solve --format json` prints. */
export type Solution = ExactSolution | Unfinished;

export interface SolveOptions {
  format: string;
  limit?: number;
  /** In megabytes. */
  memory?: number;
  minWin?: number;
  winnable?: boolean;
  report?: string;
}

/** A book passes only on what has been shown, so one that is too large to solve may fail. */
function complaintsOf(solution: Solution, { minWin = 0, winnable }: SolveOptions): string[] {
  const least = percent(minWin, 2);
  const complaints = solution.exact
    ? [
        winnable && !solution.winnable && 'The book cannot be won.',
        solution.win < minWin &&
          `The chance of winning is ${percent(solution.win, 2)}, below the least allowed, ${least}.`,
      ]
    : [
        winnable && !solution.winnable && 'No way to win was found.',
        solution.atLeast < minWin && `The chance of winning was not shown to be ${least} or more.`,
      ];
  return complaints.filter((complaint) => typeof complaint === 'string');
}

function solve(graph: Graph, { limit, memory }: SolveOptions): Solution {
  const line = progressLine();
  const solution = solveExactly(graph, { states: limit, memory: memory && memory * 2 ** 20, progress: line.show });
  line.clear();
  return solution;
}

export async function solveBook(graph: Graph, options: SolveOptions): Promise<void> {
  if (options.report) checkOutput(options.report, 'report');
  const solution = solve(graph, options);
  if (options.report) {
    const { reportPage } = await import('./report.tsx');
    writeOutput(options.report, 'report', sealed(reportPage(solution, graph), 'report', 'markup'));
  }
  console.log(options.format === 'json' ? JSON.stringify(solution, null, 2) : solutionText(solution, graph));
  for (const complaint of complaintsOf(solution, options)) {
    console.error(complaint);
    process.exitCode = 1;
  }
}
