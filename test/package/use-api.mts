// For .ci/package: type-checked and run beside an installed turnto.
import { compileBook, type Graph } from 'turnto';
import { Game } from 'turnto/engine';
import schema from 'turnto/schema/book.schema.json' with { type: 'json' };

const graph: Graph | undefined = compileBook('.').graph;
if (!graph) throw new Error('The book did not compile.');
if (Game.start(graph, { seed: '1' }).request.kind !== 'choice') throw new Error('The game did not start.');
if (!schema.required.includes('title')) throw new Error('That is not the schema.');

// @ts-expect-error This would pass if the types had decayed to `any`.
export const count: number = graph.book.title;
