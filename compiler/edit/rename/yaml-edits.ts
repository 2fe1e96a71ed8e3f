import { isMap, isScalar, isSeq, type Node, type Pair, parseDocument, stringify } from 'yaml';
import type { Edit } from '../../core/diagnostics/diagnostics.ts';
import { type Source, spanOf } from '../../core/diagnostics/source.ts';

/** From each old id to the new one, as it is to be typed. */
export type Renames = Map<string, string>;

const startOf = (node: unknown): number => (node as Node).range?.[0] ?? 0;
const endOf = (node: unknown): number => (node as Node).range?.[1] ?? 0;
const typedIn = (node: unknown): string => (isScalar(node) ? String(node.source ?? node.value).toLowerCase() : '');
const scalar = (id: string): string => (/^\d+$/.test(id) ? id : stringify(id).trimEnd());

/** Leaves an alias for each old id, so that saved games follow the section. An alias outlasts the reuse of its id. */
export function aliasEdits(source: Source, renames: Renames): Edit[] {
  const { text } = source;
  const edit = (start: number, end: number, added: string): Edit => ({ span: spanOf(source, start, end), text: added });
  const pairs = [...renames].map(([from, to]) => `${scalar(from)}: ${scalar(to.toLowerCase())}`);
  const root = parseDocument(text).contents;
  if (!isMap(root)) return [];
  const indentOf = (node: unknown): string => ' '.repeat(startOf(node) - text.lastIndexOf('\n', startOf(node) - 1) - 1);
  const aliases = root.get('aliases', true) as unknown;
  if (!isMap(aliases)) {
    const empty = root.items.find(({ key }) => typedIn(key) === 'aliases');
    if (empty) {
      const rest = /^\s*:(?:[ \t]+(?:~|null\b))?/i.exec(text.slice(endOf(empty.key)))?.[0] ?? '';
      return [edit(endOf(empty.key), endOf(empty.key) + rest.length, `: { ${pairs.join(', ')} }`)];
    }
    if (root.flow) return [edit(startOf(root) + 1, startOf(root) + 1, ` aliases: { ${pairs.join(', ')} },`)];
    const indent = indentOf(root.items[0]?.key);
    const block = [`${indent}aliases:`, ...pairs.map((pair) => `${indent}  ${pair}`)].join('\n');
    const end = /^\.\.\.\s*$/m.exec(text)?.index ?? text.length;
    return [edit(end, end, `${text[end - 1] === '\n' ? '' : '\n'}${block}\n`)];
  }
  const fresh = new Set([...renames.values()].map((id) => id.toLowerCase()));
  const stale = aliases.items.filter(
    ({ key, value }) => renames.has(typedIn(key)) || (fresh.has(typedIn(key)) && renames.has(typedIn(value))),
  );
  const replaced = stale.map(({ key, value }: Pair): Edit => {
    const pair = pairs.shift();
    if (pair) return edit(startOf(key), endOf(value), pair);
    const rest = /^\s*,/.exec(text.slice(endOf(value)))?.[0] ?? '';
    return edit(startOf(key), endOf(value) + rest.length, '');
  });
  if (pairs.length === 0) return replaced;
  const first = aliases.items[0]?.key;
  if (aliases.flow)
    return [...replaced, edit(startOf(aliases) + 1, startOf(aliases) + 1, ` ${pairs.join(', ')}${first ? ',' : ' '}`)];
  return [
    ...replaced,
    edit(startOf(first), startOf(first), pairs.map((pair) => `${pair}\n${indentOf(first)}`).join('')),
  ];
}

function renamed(source: Source, nodes: unknown[], renames: Renames): Edit[] {
  return nodes.flatMap((node) => {
    const to = renames.get(typedIn(node));
    return to ? [{ span: spanOf(source, startOf(node), endOf(node)), text: scalar(to.toLowerCase()) }] : [];
  });
}

export function numberingEdits(source: Source, renames: Renames): Edit[] {
  const document = parseDocument(source.text);
  const ids = ['numbers', 'pinned', 'named'].flatMap((key): unknown[] => {
    const held = document.get(key, true);
    return isMap(held) ? held.items.map((pair) => pair.key) : isSeq(held) ? held.items : [];
  });
  return renamed(source, ids, renames);
}

/** For each scenario in the file: its answers that read as an old id. */
export function answerEdits(source: Source, renames: Renames): Edit[][] {
  const { contents } = parseDocument(source.text);
  return (isSeq(contents) ? contents.items : []).map((scenario) => {
    const answers = isMap(scenario) ? scenario.get('answers', true) : undefined;
    return isSeq(answers) ? renamed(source, answers.items, renames) : [];
  });
}
