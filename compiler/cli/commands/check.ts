import type { Command } from 'commander';
import { bookArgument, formatOption } from '../options.ts';

export function check(program: Command): void {
  program
    .command('check')
    .description('report every fault in the book')
    .addArgument(bookArgument())
    .option('--strict', 'fail on warnings too')
    .option('--fix', 'first mend the faults whose fix is certain')
    .addOption(formatOption('pretty', 'json', 'github'))
    .action(async (folder: string, options: { strict?: boolean; fix?: boolean; format: string }) => {
      const { requireFolder } = await import('../../host/load-book.ts');
      const { readFolder } = await import('../../host/compile-folder.ts');
      const { counted, pretty } = await import('../../core/diagnostics/pretty.ts');
      const { annotation } = await import('../github.ts');
      requireFolder(folder);
      if (options.fix) console.error((await import('../../edit/fix-book.ts')).fixBook(folder));
      const workspace = readFolder(folder);
      const diagnostics = workspace.diagnostics();
      const { sections, tables } = workspace.counts();
      const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
      const warnings = diagnostics.length - errors;
      if (options.format === 'json') console.log(JSON.stringify({ sections, tables, diagnostics }, null, 2));
      else {
        const verdict = diagnostics.length
          ? `${counted(errors, 'error')}, ${counted(warnings, 'warning')}`
          : 'no faults';
        const summary = `${counted(sections, 'section')}, ${counted(tables, 'table')}: ${verdict}.`;
        if (options.format === 'github')
          console.log([...diagnostics.map((one) => annotation(one, folder)), summary].join('\n'));
        else console.log([...diagnostics.map(pretty), summary].join('\n\n'));
      }
      if (errors > 0 || (options.strict && warnings > 0)) process.exitCode = 1;
    });
}
