import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';
import type { Graph } from '../../../schema/graph.ts';

/** Every `Feature` that occurs in the graph. */
export function featuresOf(graph: Graph): Set<string> {
  const features = new Set<string>();
  JSON.stringify(graph, (key, value: unknown) => {
    // The interface has words called `map` and `menu` in any book.
    if (value === graph.words || value === graph.book.site) return undefined;
    if (value !== undefined && !(Array.isArray(value) && value.length === 0)) features.add(`key:${key}`);
    if (key === 'op' || key === 'fn' || key === 'type') features.add(`${key}:${value}`);
    return value;
  });
  return features;
}

/** Answers each call to `uses` before esbuild reads it, since only then does it drop what the call guards. */
export function onlyFeaturesOf(graph: Graph): Plugin {
  const features = featuresOf(graph);
  const answer = (_call: string, names: string): string => String(names.split("'").some((name) => features.has(name)));
  return {
    name: 'only-features',
    setup: ({ onLoad }) =>
      onLoad({ filter: /\.tsx?$/ }, async ({ path }) => ({
        contents: (await readFile(path, 'utf8')).replace(/\buses\(((?:\s*'[^']+',?\s*)+)\)/g, answer),
        loader: 'default',
      })),
  };
}
