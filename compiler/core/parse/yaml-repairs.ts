import type { Document } from 'yaml';
import { compose, type SyntaxFault } from './yaml-syntax.ts';

/** A change to one line that may be what the author meant. */
export interface Repair {
  line: number;
  /** Where in the line the fault begins. */
  column: number;
  becomes: string;
  message: string;
  hint: string;
}

/** Counts what is still wrong with a text that parses. */
export type Misfits = (document: Document, text: string) => number;

type Candidate = Omit<Repair, 'line'>;

/** How many lines above a fault its cause is looked for, and how much text may be parsed in the search. */
const REACH = 6;
const MOST_CHARACTERS = 1_500_000;

const HEAD = /^ *(?:- +)*(?:[^\s:"'[{#][^:]{0,80}: +)?/;
const QUOTED = /"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'/y;
const PLAIN_IN_BRACES = /(?<=[{,] *[\w-]+: +)[^\s].*?(?= *, *[\w-]+: | *\}(?: +#.*)? *$)/g;

const OPENED_IN_BRACES = /(?<=[[{,:] {0,9})["'][^"']*?(?= *(?:[\]}][ \]}]*(?:,|$)|, *(?:["']|[\w-]+: )))/g;

const hasOddQuote = (line: string): boolean => ['"', "'"].some((mark) => line.split(mark).length % 2 === 0);
const indentOf = (line: string): number => line.search(/[^ ]|$/);
const isBlank = (line: string): boolean => /^\s*(#|$)/.test(line);
const spaces = (count: number): string => `${count} space${count === 1 ? '' : 's'}`;

export function inQuotes(text: string): string {
  if (!/["\\]/.test(text)) return `"${text}"`;
  return `'${text.replaceAll("'", "''")}'`;
}

/** The advice for any text that YAML would not read as it is typed. */
export function quoteIt(text: string): string {
  if (text.length > 100) return 'Put quotes round the whole text.';
  return `Put quotes round the whole text, as in ${inQuotes(text)}${/[.!?]$/.test(text) ? '' : '.'}`;
}

const splice = (line: string, start: number, length: number, text: string): string =>
  line.slice(0, start) + text + line.slice(start + length);

function whyMisread(value: string): string {
  if (/^["']/.test(value)) return 'YAML takes the first quotation mark to open the text, and its fellow to end it.';
  if (/^[[\]{}*&!|>%@`,?-]/.test(value)) return `YAML gives a meaning to "${value[0]}" at the start of a text.`;
  if (/:(\s|$)/.test(value)) return 'YAML takes the ": " in this text for the end of a key.';
  return / #/.test(value)
    ? 'YAML takes the # in this text for the start of a comment.'
    : 'Inside { }, YAML gives a meaning to brackets and commas.';
}

/** For the value that starts at the column. */
function quotings(line: string, column: number, value: string): Candidate[] {
  const [mark = ''] = value;
  const quoted = {
    column,
    becomes: splice(line, column, value.length, inQuotes(value)),
    message: whyMisread(value),
    hint: quoteIt(value),
  };
  if (mark === '!' && /^! ?[\w.]+$/.test(value))
    return [{ ...quoted, hint: `Write "not" for a test. Otherwise, put quotes round the whole text.` }];
  if (mark !== '"' && mark !== "'") {
    const closer = { '[': ']', '{': '}' }[mark];
    if (!closer || value.split(mark).length === value.split(closer).length) return [quoted];
    const message = `This ${mark} is never closed.`;
    return [
      { column, becomes: splice(line, column + value.length, 0, closer), message, hint: `Add the closing ${closer}.` },
      quoted,
    ];
  }
  QUOTED.lastIndex = 0;
  const closed = QUOTED.exec(value)?.[0];
  if (closed === value) {
    const hint = `Use single quotes, in which a backslash is kept: ${inQuotes(value.slice(1, -1))}`;
    const becomes = splice(line, column, value.length, inQuotes(value.slice(1, -1)));
    return value.includes('\\')
      ? [{ column, becomes, message: 'Between double quotes, YAML gives a meaning to a backslash.', hint }]
      : [];
  }
  if (closed) {
    // In 'It's late', the outer marks are surely meant as YAML's.
    const meant = value.endsWith(mark) && mark === "'" ? value.slice(1, -1) : value;
    return [{ ...quoted, hint: quoteIt(meant) }];
  }
  const curly = /[”’“]$/.test(value) ? ' A curly one does not count.' : '';
  const hint = `Add the closing ${mark} at the end of the text.${curly} If the mark is part of the text, put the other kind of quotes round it all.`;
  return [{ ...quoted, message: `This quote is never closed.`, hint }];
}

function valueRepairs(line: string): Candidate[] {
  const column = HEAD.exec(line)?.[0].length ?? 0;
  const value = line.slice(column).trimEnd();
  if (!value) return [];
  const inner = [...line.matchAll(PLAIN_IN_BRACES)].flatMap((found) => quotings(line, found.index, found[0]));
  const opened = /^[[{]/.test(value) && hasOddQuote(line) ? [...line.matchAll(OPENED_IN_BRACES)] : [];
  const uncommented = /^["'[{]/.test(value) ? value.replace(/ +# .*$/, '') : value;
  return [
    ...opened.flatMap((found) => quotings(line, found.index, found[0])),
    ...inner,
    ...(column > indentOf(line) ? quotings(line, column, uncommented) : []),
  ];
}

function keyRepairs(line: string): Candidate[] {
  const column = indentOf(line);
  const [, dash = '', name = '', colon] = /^ *(- +)?([\p{L}\p{N}_-]+)(:(?=\S)| *= *| +(?=[^\s:])|$)/u.exec(line) ?? [];
  const repairs: Candidate[] = [];
  if (/^ *-[^\s-]/.test(line))
    repairs.push({
      column,
      becomes: line.replace('-', '- '),
      message: 'This hyphen has no space after it.',
      hint: 'Begin an item of a list with "- ".',
    });
  if (colon === undefined) return repairs;
  const end = column + dash.length + name.length;
  const message = colon === ':' ? 'This colon has no space after it.' : 'This key has no colon after it.';
  return [
    ...repairs,
    {
      column: end - name.length,
      becomes: splice(line, end, colon.length, ': '),
      message,
      hint: `Write "${name}: ", with a colon and a space.`,
    },
  ];
}

/** To the depth of each line around it, or of what that line holds. */
function indentRepairs(line: string, around: string[]): Candidate[] {
  const now = indentOf(line);
  const depths = new Set(around.flatMap((other) => [indentOf(other), /^ *(?:- +)*/.exec(other)?.[0].length ?? 0]));
  for (const other of around) if (/(:|[|>][-+]?) *(#.*)?$/.test(other)) depths.add(indentOf(other) + 2);
  depths.delete(now);
  return [...depths].map((depth) => ({
    column: now,
    becomes: ' '.repeat(depth) + line.slice(now),
    message: depth > now ? 'This line is not indented enough.' : 'This line is indented too far.',
    hint: `${depth === 0 ? 'Remove the spaces before it' : `Indent it by ${spaces(depth)}`}, so that it lines up with the others of its kind.`,
  }));
}

const countLines = (text: string, offset: number): number => text.slice(0, offset).split('\n').length - 1;

/**
 * The parser stops where it can go no further, which may be lines away from the slip. So each likely mend of the lines
 * near by is tried. The best gets furthest through the file, and leaves the fewest `misfits` to the schema.
 */
export function findRepair(text: string, fault: SyntaxFault, misfits: Misfits): Repair | undefined {
  const lines = text.split('\n');
  const [from, to] = fault.pos.map((offset) => countLines(text, offset));
  const written = lines.flatMap((line, index) => (isBlank(line) || line.length > 2000 ? [] : [index]));
  const at = Math.max(
    0,
    written.findLastIndex((index) => index <= (from ?? 0)),
  );
  const near = new Set([...written.slice(Math.max(0, at - REACH), at + 1).reverse(), ...written.slice(at + 1, at + 3)]);
  // Further up, it may be a key that the line stands under, or a quote that has swallowed all that follows.
  let depth = indentOf(lines[written[at] ?? 0] ?? '') + 1;
  for (const index of written.slice(0, at).reverse()) {
    const line = lines[index] ?? '';
    if (indentOf(line) < depth || (fault.code === 'MISSING_CHAR' && hasOddQuote(line) && near.size < 4 * REACH))
      near.add(index);
    depth = Math.min(depth, indentOf(line));
  }
  let best: { repair: Repair; reached: number; cost: number } | undefined;
  const depths = new Map<number, number>();
  for (const used of written.map((index) => indentOf(lines[index] ?? '')))
    depths.set(used, (depths.get(used) ?? 0) + 1);
  let left = MOST_CHARACTERS;
  for (const index of near) {
    const line = lines[index] ?? '';
    const place = written.indexOf(index);
    const around = [
      ...written.slice(Math.max(0, place - REACH), place).reverse(),
      ...written.slice(place + 1, place + 2),
    ];
    const others = around.map((other) => lines[other] ?? '');
    for (const candidate of [...valueRepairs(line), ...indentRepairs(line, others), ...keyRepairs(line)]) {
      const mended = lines.with(index, candidate.becomes).join('\n');
      left -= mended.length;
      if (left < 0) return best?.repair;
      const result = compose(mended);
      if (!result || !('document' in result)) continue;
      const reached = result.fault ? countLines(mended, result.fault.pos[0]) : Infinity;
      if (reached <= Math.max(index, Math.min(to ?? 0, (from ?? 0) + 2)) || reached < (best?.reached ?? 0)) continue;
      // Of mends that fit as well, the best is within its line. Next is one that leaves a depth which no other line has.
      const isOdd = depths.get(indentOf(line)) === 1 && depths.has(indentOf(candidate.becomes));
      const merit = indentOf(line) === indentOf(candidate.becomes) ? 0.5 : isOdd ? 0.25 : 0;
      const cost = (result.fault ? 0 : misfits(result.document, mended)) - merit;
      if (!best || reached > best.reached || cost < best.cost)
        best = { repair: { ...candidate, line: index }, reached, cost };
      if (reached === Infinity && cost === -0.5) return best.repair;
    }
  }
  return best?.repair;
}
