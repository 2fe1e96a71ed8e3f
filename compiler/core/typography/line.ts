import type { Inline } from '../../../schema/prose.ts';

/** Stand in a line's text for a value that play fills in, and for anything else that has no words to change. */
export const VALUE = '0';
export const OBJECT = '\uFFFC';

/** Sees a whole line, whatever emphasis and links cut it up, and rewrites it in `shown`, which has each of its characters. */
export type Rule = (text: string, shown: string[]) => void;

type Node = Exclude<Inline, string>;

const isAddress = (node: Node): boolean =>
  node.type === 'url' && node.children.every((child) => typeof child === 'string' && node.href.endsWith(child));

const wordsIn = (node: Node): Inline[] => ('children' in node && !isAddress(node) ? node.children : []);

function textOf(node: Inline): string {
  if (typeof node === 'string') return node;
  if (wordsIn(node).length > 0) return wordsIn(node).map(textOf).join('');
  return node.type === 'hole' ? VALUE : node.type === 'break' ? '\n' : OBJECT;
}

function applied(rules: Rule[], text: string): string[] {
  const shown = text.split('');
  for (const rule of rules) rule(text, shown);
  return shown;
}

/** `apart` gives a copy of a node, with whatever it has beside the words of this line. */
export function rewritten(line: Inline[], rules: Rule[], apart: (node: Node) => Inline[]): Inline[] {
  const shown = applied(rules, line.map(textOf).join(''));
  let at = 0;
  const rebuilt = (node: Inline): Inline[] => {
    if (typeof node === 'string') {
      at += node.length;
      return [shown.slice(at - node.length, at).join('')];
    }
    if ('children' in node && wordsIn(node).length > 0) {
      const children = node.children.flatMap(rebuilt);
      return apart({ ...node, children });
    }
    const [before, after] = (shown[at++] ?? '').split(textOf(node));
    return [before || [], apart(node), after || []].flat();
  };
  return line.flatMap(rebuilt);
}

export const rewrittenText = (text: string, rules: Rule[]): string => applied(rules, text).join('');
