import type { Command } from 'commander';
import { bookArgument } from '../options.ts';

export function rename(program: Command): void {
  program
    .command('rename')
    .description("change a section's id everywhere")
    .argument('<old>', "the section's present id")
    .argument('<new>', 'its new id')
    .addArgument(bookArgument())
    .option('--dry-run', 'say what would change, and write nothing')
    .action(async (old: string, typed: string, folder: string, { dryRun }: { dryRun?: boolean }) => {
      const { requireFolder } = await import('../../host/load-book.ts');
      const { renameSection } = await import('../../edit/rename/index.ts');
      requireFolder(folder);
      console.log(renameSection(folder, old, typed, dryRun));
    });
}
