import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { Rulebook } from '../../../engine/rulebook.ts';
import type { Graph } from '../../../schema/graph.ts';
import { loadPolicy, type PolicySource } from './policy.ts';
import { recordGames, type Trial } from './record.ts';
import { addTally, emptyTally, type Tally } from './tally.ts';

export interface Assignment {
  graph: Graph;
  policy: PolicySource;
  trial: Trial;
}

/** One of several machines that share a playtest. `index` counts from 1. */
export interface Shard {
  index: number;
  of: number;
}

export interface Workload {
  runs: number;
  shard?: Shard | undefined;
  /** Threads. By default a short playtest takes one, and a longer one takes every core. */
  jobs?: number | undefined;
  progress?(played: number, all: number): void;
}

const BATCH_MS = 100;
const WORTH_THREADS_MS = 500;

export async function playGames(assignment: Assignment, { runs, shard, jobs, progress }: Workload): Promise<Tally> {
  const { index, of } = shard ?? { index: 1, of: 1 };
  const all = Math.max(0, Math.ceil((runs - index + 1) / of));
  const total = emptyTally();
  let dealt = 0;

  /** Plays batches that grow until each takes about BATCH_MS. */
  async function work(
    play: (games: number[]) => Tally | Promise<Tally>,
    until = Number.POSITIVE_INFINITY,
  ): Promise<void> {
    for (let size = 1; dealt < all && performance.now() < until; ) {
      const games = Array.from({ length: Math.min(size, all - dealt) }, () => index + of * dealt++);
      const began = performance.now();
      addTally(total, await play(games));
      if (performance.now() - began < BATCH_MS) size *= 2;
      progress?.(total.runs, all);
    }
  }

  const book = new Rulebook(assignment.graph);
  const policy = await loadPolicy(assignment.policy);
  const threads = jobs ?? availableParallelism();
  const playHere = (games: number[]): Tally => recordGames(book, policy, assignment.trial, games);
  if (threads === 1) await work(playHere);
  else if (jobs === undefined) await work(playHere, performance.now() + WORTH_THREADS_MS);

  const workers = Array.from(
    { length: Math.min(threads, all - dealt) },
    () => new Worker(new URL('./playtest-worker.js', import.meta.url), { workerData: assignment }),
  );
  const playOn = (worker: Worker) => async (games: number[]) => {
    worker.postMessage(games);
    return (await once(worker, 'message'))[0] as Tally;
  };
  try {
    await Promise.all(workers.map((worker) => work(playOn(worker))));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return total;
}
