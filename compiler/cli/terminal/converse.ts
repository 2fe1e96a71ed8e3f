import { createInterface } from 'node:readline';
import type { Session } from './session.ts';

/** Feeds the session typed or piped lines, until the game is over, the player quits or the input ends. */
export async function converse(session: Session): Promise<void> {
  const { stdin: input, stdout: output } = process;
  // At a terminal, a game that is stuck stays open, so that its author can look round and undo.
  const isOver = (): boolean => !!session.ending && !(input.isTTY && session.ending.message);
  if (isOver()) return;
  const lines = createInterface(input.isTTY ? { input, output, prompt: '? ' } : { input });
  const prompt = (): void => {
    if (input.isTTY) lines.prompt();
  };
  if (input.isTTY) session.hear('/help');
  prompt();
  for await (const line of lines) {
    if (session.isQuit(line.trim())) break;
    session.hear(line.trim());
    if (isOver()) break;
    prompt();
  }
  lines.close();
  input.destroy();
}
