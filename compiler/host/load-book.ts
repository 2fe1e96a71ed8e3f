import { statSync } from 'node:fs';
import type { Graph } from '../../schema/graph.ts';
import type { Compilation } from '../core/compile.ts';
import { counted, pretty } from '../core/diagnostics/pretty.ts';
import { compileBook } from './compile-folder.ts';
import { Failure, Misuse } from './failure.ts';

export function requireFolder(folder: string): void {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Misuse(`There is no folder "${folder}". Name the folder that holds book.yaml.`);
  }
}

/** For the commands that need a sound book. Errors are printed and end the command; warnings are left to `check`. */
export function graphOf({ graph, diagnostics }: Compilation): Graph {
  if (graph) return graph;
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  throw new Failure([...errors.map(pretty), `The book has ${counted(errors.length, 'error')}.`].join('\n\n'));
}

/** A book may be played while it waits for a picture, but not published. */
function publishable(compilation: Compilation): Graph {
  const graph = graphOf(compilation);
  const missing = compilation.diagnostics.filter(({ code }) => code === 'missing-image');
  if (missing.length > 0)
    throw new Failure(
      [...missing.map(pretty), `The book cannot be published without ${counted(missing.length, 'picture')}.`].join(
        '\n\n',
      ),
    );
  // A draft may be printed as it is, but no reader could finish it.
  for (const fault of compilation.diagnostics) if (fault.code === 'unnumbered-secret') console.error(pretty(fault));
  return graph;
}

export function loadBook(folder: string): Graph {
  requireFolder(folder);
  return graphOf(compileBook(folder));
}

export function loadBookToPublish(folder: string): Graph {
  requireFolder(folder);
  return publishable(compileBook(folder));
}
