import { parentPort, workerData } from 'node:worker_threads';
import { Rulebook } from '../../../engine/rulebook.ts';
import { loadPolicy } from './policy.ts';
import type { Assignment } from './pool.ts';
import { recordGames } from './record.ts';

const { graph, policy: source, trial } = workerData as Assignment;
const book = new Rulebook(graph);
const policy = await loadPolicy(source);
parentPort?.on('message', (games: number[]) => parentPort?.postMessage(recordGames(book, policy, trial, games)));
