import type { Command } from 'commander';
import { Failure } from '../../host/failure.ts';
import { bookArgument, formatOption } from '../options.ts';

export function test(program: Command): void {
  program
    .command('test')
    .description("run the book's scenarios")
    .addArgument(bookArgument())
    .option('--only <text>', 'run those whose file or name contains this')
    .addOption(formatOption('pretty', 'json'))
    .action(async (folder: string, { only, format }: { only?: string; format: string }) => {
      const { graphOf, requireFolder } = await import('../../host/load-book.ts');
      const { readBookFiles } = await import('../../host/book-files.ts');
      const { runScenarios } = await import('../../analysis/scenarios/index.ts');
      const { counted, withoutControls } = await import('../../core/diagnostics/pretty.ts');
      requireFolder(folder);
      const run = runScenarios(readBookFiles(folder), { only });
      graphOf(run);
      const { results } = run;
      if (only && results.length === 0) throw new Failure(`No scenario has "${only}" in its file or name.`);
      const failures = results.filter(({ faults }) => faults.length > 0);
      if (format === 'json') console.log(JSON.stringify({ scenarios: results.length, failures }, null, 2));
      else {
        const reports = failures.map(({ file, line, name, faults, journal }) =>
          [
            `${file}:${line}  failed  ${name}`,
            ...faults,
            '',
            journal.replace(/\n+/g, '\n').replace(/^/gm, '  | '),
          ].join('\n'),
        );
        const verdict =
          results.length === 0
            ? 'they go in scenarios/*.yaml'
            : failures.length > 0
              ? `${failures.length} failed`
              : 'all passed';
        console.log(withoutControls([...reports, `${counted(results.length, 'scenario')}: ${verdict}.`].join('\n\n')));
      }
      if (failures.length > 0) process.exitCode = 1;
    });
}
