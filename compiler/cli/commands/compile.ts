import type { Command } from 'commander';
import { bookArgument } from '../options.ts';

export function compile(program: Command): void {
  program
    .command('compile')
    .description("write the book's graph as JSON")
    .addArgument(bookArgument())
    .requiredOption('--out <file>', 'the file to write')
    .action(async (folder: string, { out }: { out: string }) => {
      const { loadBook } = await import('../load-book.ts');
      const { writeOwnFile } = await import('../../write/own-file.ts');
      writeOwnFile(out, 'graph', `${JSON.stringify(loadBook(folder))}\n`);
    });
}
