import { type Command, Option } from 'commander';
import { bookArgument, portNumber } from '../options.ts';

export function dev(program: Command): void {
  program
    .command('dev')
    .description('play the book on localhost, reloading as you write')
    .addArgument(bookArgument())
    .addOption(new Option('--port <number>', 'the port to serve it on').argParser(portNumber))
    .action(async (folder: string, { port }: { port?: number }) => {
      const { requireFolder } = await import('../../host/load-book.ts');
      const { counted } = await import('../../core/diagnostics/pretty.ts');
      const { serveBook } = await import('../../output/site/preview/server.ts');
      requireFolder(folder);
      const { url } = await serveBook(folder, port, ({ errors, warnings }) => {
        const verdict = `${new Date().toLocaleTimeString()}  ${counted(errors.length, 'error')}, ${counted(warnings.length, 'warning')}`;
        console.error([...errors, verdict].join('\n\n'));
      });
      console.log(`Play it at ${url} (Ctrl+C stops the server)`);
    });
}
