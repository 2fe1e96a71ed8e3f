import type { Command } from 'commander';
import { bookArgument } from '../options.ts';

export function translate(program: Command): void {
  program
    .command('translate')
    .description("write the file in which to translate or reword turnto's own words, for the book's language")
    .addArgument(bookArgument())
    .action(async (folder: string) => {
      const { translateBook } = await import('../../edit/translate/translate-book.ts');
      console.error(translateBook(folder));
    });
}
