import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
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
      const graph = loadBook(folder);
      mkdirSync(dirname(out), { recursive: true });
      writeFileSync(out, `${JSON.stringify(graph)}\n`);
    });
}
