import { setImmediate as nextTurn } from 'node:timers/promises';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Calls `tidy` when the work ends, even if that is by Ctrl+C. The signal then has its usual effect. */
export async function tidyingUp<Result>(tidy: () => void, work: () => Result | Promise<Result>): Promise<Result> {
  const finish = (): void => {
    for (const signal of SIGNALS) process.off(signal, interrupted);
    tidy();
  };
  const interrupted = (signal: NodeJS.Signals): void => {
    finish();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, interrupted);
  try {
    return await work();
  } finally {
    // A signal that came during synchronous work is only heard once the event loop has gone round.
    await nextTurn();
    await nextTurn();
    finish();
  }
}

let holding = false;

/** Ctrl+C waits until the synchronous work that follows this call is done. */
export function holdSignals(): void {
  if (holding) return;
  holding = true;
  const release = (): void => {
    holding = false;
  };
  void tidyingUp(release, () => undefined);
}
