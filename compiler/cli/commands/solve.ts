import type { Command } from 'commander';
import type { SolveOptions } from '../../analysis/solve/index.ts';
import { bookArgument, formatOption, positiveInteger, share } from '../options.ts';

export function solve(program: Command): void {
  program
    .command('solve')
    .description('work out the chance of winning with best play')
    .addArgument(bookArgument())
    .option('--min-win <share>', 'fail if the chance of winning is lower, such as 0.2 or 20%', share)
    .option('--winnable', 'fail if the book cannot be won')
    .option('--report <file>', 'also write a page with charts')
    .option('--memory <megabytes>', "how much to use (default: half the machine's, up to 3072)", positiveInteger)
    .option('--limit <states>', 'hold no more states than this at once (default: as many as fit)', positiveInteger)
    .addOption(formatOption('pretty', 'json'))
    .action(async (folder: string, options: SolveOptions) => {
      const { loadBook } = await import('../../host/load-book.ts');
      const { solveBook } = await import('../../analysis/solve/index.ts');
      await solveBook(loadBook(folder), options);
    });
}
