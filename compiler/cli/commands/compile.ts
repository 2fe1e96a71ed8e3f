import type { Command } from 'commander';
import { bookArgument } from '../options.ts';

export function compile(program: Command): void {
  program
    .command('compile')
    .description("write the book's graph as JSON")
    .addArgument(bookArgument())
    .requiredOption('--out <file>', 'the file to write')
    .action(async (folder: string, { out }: { out: string }) => {
      const { loadBook } = await import('../../host/load-book.ts');
      const { writeOutput } = await import('../../host/write/output-file.ts');
      const { sealed } = await import('../../host/write/seal.ts');
      writeOutput(out, 'graph', sealed(`${JSON.stringify(loadBook(folder))}\n`, 'graph', 'json'));
    });
}
