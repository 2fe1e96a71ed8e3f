import { type Command, Option } from 'commander';
import type { StartOptions } from '../../edit/init/start-book.ts';
import { forShell } from '../options.ts';

export function init(program: Command): void {
  program
    .command('init')
    .description('start a book, with a short story to write over')
    .argument('<folder>', "the new book's folder")
    .addOption(
      new Option('--template <name>', 'classic has scores, fights and a pack; story has no rules but its own')
        .choices(['classic', 'story'])
        .default('story')
        .conflicts('story'),
    )
    .addOption(
      new Option('--lang <tag>', "the book's language, such as fr or pt-BR (default: English)").conflicts('story'),
    )
    .option('--pin <source>', 'a git URL or a tarball to install turnto from (default: a tarball of this copy)')
    .option('--no-story', 'for a book that exists: add only package.json, the workflow and editor settings')
    .action(async (folder: string, options: StartOptions) => {
      const { startBook } = await import('../../edit/init/start-book.ts');
      const { written, kept, note } = startBook(folder, options);
      const groups: [string, string[]][] = [
        [`Wrote, in ${folder}:`, written],
        ['Left as they were:', kept],
        ['Note:', note?.split('\n') ?? []],
        ['Next:', [...(folder === '.' ? [] : [`cd ${forShell(folder)}`]), 'npm install', 'npx turnto dev']],
      ];
      console.log(
        groups.flatMap(([heading, lines]) => (lines.length > 0 ? [heading, ...lines].join('\n  ') : [])).join('\n\n'),
      );
    });
}
