import type { Command } from 'commander';
import { Misuse } from '../../host/failure.ts';
import type { DiagramOptions } from '../../output/diagram/index.ts';
import { bookArgument, formatOption, positiveInteger } from '../options.ts';

export function graph(program: Command): void {
  program
    .command('graph')
    .description("draw the book's sections and links")
    .addArgument(bookArgument())
    .option('--around <section>', "draw only this section's surroundings")
    .option('--depth <links>', 'how far the surroundings reach (default: 1)', positiveInteger)
    .option('--no-see', 'leave out references')
    .option('--out <file>', 'write a file instead of printing')
    .addOption(formatOption('svg', 'dot', 'json'))
    .action(async (folder: string, options: DiagramOptions & { out?: string }) => {
      if (options.depth && options.around === undefined) throw new Misuse('--depth needs --around.');
      const { requireFolder } = await import('../../host/load-book.ts');
      const { analyseBook } = await import('../../host/compile-folder.ts');
      const { drawBook } = await import('../../output/diagram/index.ts');
      const { writeOutput } = await import('../../host/write/output-file.ts');
      const { sealed } = await import('../../host/write/seal.ts');
      requireFolder(folder);
      const drawing = await drawBook(analyseBook(folder), options);
      const format = options.format === 'svg' ? 'markup' : options.format;
      if (options.out) writeOutput(options.out, 'diagram', sealed(`${drawing}\n`, 'diagram', format));
      else console.log(drawing);
    });
}
