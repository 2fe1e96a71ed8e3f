import type { Command } from 'commander';
import { bookArgument } from '../options.ts';

export function number(program: Command): void {
  program
    .command('number')
    .description('number and shuffle the named sections, as in a classic gamebook')
    .addArgument(bookArgument())
    .option('--shuffle', "deal every number again, except pinned ones and riddles' answers")
    .option('--seed <text>', "decides the order (default: the book's id)")
    .action(async (folder: string, { shuffle, seed }: { shuffle?: boolean; seed?: string }) => {
      const { numberBook } = await import('../../edit/number/number-book.ts');
      console.error(numberBook(folder, { fresh: shuffle, seed }));
    });
}
