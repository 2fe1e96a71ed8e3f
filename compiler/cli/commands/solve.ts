import type { Command } from 'commander';
import { Misuse } from '../../host/failure.ts';
import { bookArgument, formatOption, positiveInteger } from '../options.ts';

/** A JavaScript Map holds only about 16 million. */
const HIGHEST_LIMIT = 10_000_000;

export function solve(program: Command): void {
  program
    .command('solve')
    .description('work out the chance of winning with best play')
    .addArgument(bookArgument())
    .option(
      '--limit <states>',
      'give up on a book with more states than this (default: 500000; fewer with entities or a map)',
      positiveInteger,
    )
    .addOption(formatOption('pretty', 'json'))
    .action(async (folder: string, { limit, format }: { limit?: number; format: string }) => {
      if (limit && limit > HIGHEST_LIMIT) throw new Misuse(`--limit may be ${HIGHEST_LIMIT} at most.`);
      const { loadBook } = await import('../../host/load-book.ts');
      const { solutionText, solveBook } = await import('../../analysis/solve/index.ts');
      const graph = loadBook(folder);
      const solution = solveBook(graph, limit);
      console.log(format === 'json' ? JSON.stringify(solution, null, 2) : solutionText(solution, graph));
    });
}
