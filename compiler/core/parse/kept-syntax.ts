import type { Diagnostics } from '../diagnostics/diagnostics.ts';
import type { Source } from '../diagnostics/source.ts';
import { parseText } from './blocks.ts';
import type { Definitions } from './definitions.ts';
import type { Directives } from './directive.ts';
import { directivesIn } from './directives.ts';

type Tree = ReturnType<typeof parseText>;

const treesWith = new WeakMap<Directives, WeakMap<Source, Tree>>();

/** The text's syntax tree, which is kept for as long as its source and its directives are. Nothing may change it. */
export function syntaxOf(text: Source, diagnostics: Diagnostics, definitions: Definitions | undefined): Tree {
  const directives = directivesIn(text);
  const trees = treesWith.get(directives) ?? new WeakMap();
  treesWith.set(directives, trees);
  return diagnostics.memo(trees, text, () => parseText(text, diagnostics, definitions));
}

/** A copy that may be changed. It shares the spans and sources. */
export function copyOf<Node>(node: Node): Node {
  if (
    typeof node !== 'object' ||
    node === null ||
    ('file' in node && 'text' in node) ||
    ('source' in node && 'start' in node)
  )
    return node;
  if (Array.isArray(node)) return node.map(copyOf) as Node;
  if (Object.getPrototypeOf(node) !== Object.prototype) return node;
  const copy = { ...node };
  for (const key in copy) copy[key] = copyOf(copy[key]);
  return copy;
}
