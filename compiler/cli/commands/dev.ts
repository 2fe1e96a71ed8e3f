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
      const { serveBook } = await import('../../output/site/astro/project.ts');
      const { verdictOn } = await import('../../output/site/preview/verdict.ts');
      requireFolder(folder);
      // An editor that has started the server may end without stopping it.
      process.once('disconnect', () => process.exit());
      await serveBook({
        folder,
        port,
        report: (status) => console.error(verdictOn(status, `${new Date().toLocaleTimeString()}  `)),
        playtest: async (graph) => (await import('../../analysis/playtest/reach.ts')).reachOf(graph),
        started: (url) => console.log(`Play it at ${url} (Ctrl+C stops the server)`),
      });
    });
}
