import { compileBook, type Graph } from '../../compiler/index.ts';

const graphs = new Map<string, Graph>();

/** A book's graph, compiled once for all the test files in a worker. No test may change it. */
export function graphIn(folder: string): Graph {
  if (!graphs.has(folder)) graphs.set(folder, compileBook(folder).graph as Graph);
  return graphs.get(folder) as Graph;
}
