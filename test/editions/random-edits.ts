/** Edits such as an author makes, to the source of any book. Most are aimed at a section that some game is in. */

import { planRename } from '../../compiler/edit/rename/plan.ts';
import type { Graph, Random, Section } from '../../compiler/index.ts';

type Files = Record<string, string>;
interface Target {
  files: Files;
  graph: Graph;
  section: Section;
  random: Random;
}

const pick = <Item>(items: Item[], random: Random): Item | undefined =>
  items[random.between(0, Math.max(0, items.length - 1))];

/** `change` is given the lines under the section's heading. */
function inSection({ files, graph, section }: Target, change: (lines: string[]) => string[]): Files {
  const lines = files[section.file].split('\n');
  const next = graph.sections.find(({ file, line }) => file === section.file && line > section.line);
  const end = next ? next.line - 1 : lines.length;
  const text = [...lines.slice(0, section.line), ...change(lines.slice(section.line, end)), ...lines.slice(end)];
  return { ...files, [section.file]: text.join('\n') };
}

/** `change` is given the line that one of the section's ops comes from. */
function atAnOp(target: Target, change: (line: string, inRule: boolean) => string[]): Files {
  const at = (pick(target.section.lines, target.random) ?? 0) - target.section.line - 1;
  return inSection(target, (lines) => {
    const inRule = !!lines
      .slice(0, at)
      .findLast((line) => line.startsWith('```'))
      ?.startsWith('```rule');
    return lines.flatMap((line, index) => (index === at ? change(line, inRule) : [line]));
  });
}

function inAnyFile({ files, random }: Target, pattern: RegExp, change: (found: string) => string): Files {
  const found = Object.entries(files).flatMap(([file, text]) =>
    [...text.matchAll(pattern)].map((match) => ({ file, match })),
  );
  const one = pick(found, random);
  if (!one) return files;
  const { file, match } = one;
  return {
    ...files,
    [file]: match.input.slice(0, match.index) + change(match[0]) + match.input.slice(match.index + match[0].length),
  };
}

const inEveryText = ({ files }: Target, change: (text: string) => string): Files =>
  Object.fromEntries(Object.entries(files).map(([file, text]) => [file, file.endsWith('.md') ? change(text) : text]));

const indentOf = (line: string) => /^ */.exec(line)?.[0] ?? '';
const isOption = (line = '') => /^\s*(option "|- :option\[)/.test(line);
const renamed = ({ files, section }: Target): Files => planRename(files, section.id, 'x9000').files;

/** These change no rule, so the game must go on exactly as it would have. */
export const HARMLESS = {
  'reword everything': (target: Target) =>
    inEveryText(target, (text) => text.replace(/(option "|:option\[|say "|choose "|offer ")(?=\w)/g, '$1Now, ')),
  'new lines everywhere': (target: Target) =>
    inEveryText(target, (text) =>
      text.replace(/^```rule[\s\S]*?^```/gm, (rule) =>
        rule.replace(/^( *)(call|let|choose|for|repeat|while|checkpoint|announce|return|go)\b/gm, (line, indent) =>
          target.random.between(0, 1) ? `${indent}note "New."\n${line}` : line,
        ),
      ),
    ),
  rename: renamed,
  'new line': (target: Target) =>
    atAnOp(target, (line, inRule) =>
      [inRule ? `${indentOf(line)}note "New."` : /^[\w:]/.test(line) ? 'New.\n' : '', line].filter(Boolean),
    ),
  'new value': (target: Target) =>
    inSection(target, (lines) => ['', '```declare', 'state: { novelty: 4 }', '```', ...lines]),
};

/** These may change any rule. */
export const DRASTIC = {
  'swap options': (target: Target) =>
    inSection(target, (lines) => {
      const pairs = [...lines.keys()].filter(
        (at) => isOption(lines[at]) && isOption(lines[at + 1]) && indentOf(lines[at + 2] ?? '') <= indentOf(lines[at]),
      );
      const at = pick(pairs, target.random);
      return at === undefined ? lines : lines.toSpliced(at, 2, lines[at + 1], lines[at]);
    }),
  'delete a line': (target: Target) => atAnOp(target, () => []),
  'double a line': (target: Target) => atAnOp(target, (line) => [line, line]),
  'change a number': (target: Target) =>
    atAnOp(target, (line) => [line.replace(/\b\d+\b/, (number) => `${Number(number) + 1}`)]),
  'remove a section': (target: Target) => {
    const keep = (lines: string[]) =>
      lines.join('\n').match(/^::(takes|gives|says).*|^```declare[\s\S]*?^```|^#.*/gm) ?? [];
    const gutted = inSection(target, (lines) => ['', '::todo', ...keep(lines).flatMap((text) => ['', text]), '']);
    const files = renamed({ ...target, files: gutted });
    return {
      ...files,
      'book.yaml': files['book.yaml'].replace(/^ +\S+: x9000\w*\n/gm, '').replace(/^aliases:\n(?! )/m, ''),
    };
  },
  'remove a row': (target: Target) => inAnyFile(target, /^ +- \{ key: .*\}\n/gm, () => ''),
  'lower a bound': (target: Target) =>
    inAnyFile(target, /(?<=\bmax: )\d+/g, (number) => `${Math.ceil(Number(number) / 3)}`),
};

export const EDITS = { ...HARMLESS, ...DRASTIC };
