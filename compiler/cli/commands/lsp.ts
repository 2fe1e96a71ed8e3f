import { type Command, Option } from 'commander';

export function lsp(program: Command): void {
  program
    .command('lsp')
    .description('serve an editor, by the Language Server Protocol on standard input and output')
    // Editors add these by themselves. vscode-languageserver reads the second from the command line.
    .addOption(new Option('--stdio').hideHelp())
    .addOption(new Option('--clientProcessId <id>').hideHelp())
    .action(async () => {
      const { createConnection } = await import('vscode-languageserver/node');
      const { serve } = await import('../../editor/server.ts');
      serve(createConnection(process.stdin, process.stdout));
    });
}
