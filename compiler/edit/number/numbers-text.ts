import { type Document, isMap, isNode, isScalar, isSeq, Pair, parseDocument, Scalar, YAMLMap, YAMLSeq } from 'yaml';
import type { Numbering } from '../../core/semantics/names/numbers-file.ts';

const NEW_FILE = `# The numbers of the sections, for the site and the booklet alike. Keep this file with the book.
# Run "turnto number" after adding a section or editing this: the rest keep their numbers.
format: 1

# Whether a section shows its title beside its number.
titles: false

# Numbers of your own choosing, such as "victory: 400".
pinned: {}

# Sections that keep their names and take no number.
named: []

numbers: {}
`;

/** An entry of a list is one node. An entry of a map is a key, and a value that holds the comment after it. */
interface Entry {
  first: Scalar;
  last: Scalar;
}

const typed = (node: Scalar): string => String(node.source ?? node.value);

type Comment = string | null | undefined;

const joined = (...comments: Comment[]): string | undefined => comments.filter(Boolean).join('\n') || undefined;

function entriesOf(list: YAMLMap | YAMLSeq): Entry[] {
  const pairs = isMap(list) ? list.items.map(({ key, value }) => [key, value]) : list.items.map((item) => [item, item]);
  return pairs.flatMap(([first, last]) => (isScalar(first) && isScalar(last) ? [{ first, last }] : []));
}

/** What the author said of an entry that is to go, with the entry itself, so that it still makes sense. */
function remarksOn({ first, last }: Entry): string | undefined {
  const said = joined(...new Set([first.comment, last === first ? undefined : last.commentBefore, last.comment]));
  if (!first.commentBefore && !said) return undefined;
  const entry = first === last ? typed(first) : `${typed(first)}: ${typed(last)}`;
  return joined(first.commentBefore, ` ${entry}${said ? ` #${said}` : ''}`);
}

class NumbersEditor {
  readonly document: Document;
  changed = false;

  constructor(
    private readonly text: string,
    private readonly idOf: (name: string) => string,
  ) {
    this.document = parseDocument(text, { uniqueKeys: false });
  }

  /** Makes the list hold these ids, in this order. A list with numbers is a map. */
  update(key: string, wanted: Map<string, number | undefined>, empty: YAMLMap | YAMLSeq): void {
    const held = this.document.get(key, true);
    const list = isMap(held) || isSeq(held) ? held : empty;
    const old = entriesOf(list);
    const byId = new Map(old.map((entry) => [this.idOf(typed(entry.first)), entry]));
    const isRight = ({ first, last }: Entry): boolean => {
      const id = this.idOf(typed(first));
      return wanted.has(id) && typed(first).toLowerCase() === id && (first === last || last.value === wanted.get(id));
    };
    if (old.length === wanted.size && byId.size === wanted.size && old.every(isRight)) return;

    this.changed = true;
    this.giveFirstItsComment(list, old[0]);
    const entries = [...wanted].map(([id, number]): Entry => {
      const first = new Scalar(id);
      const entry = byId.get(id) ?? { first, last: number === undefined ? first : new Scalar(number) };
      if (typed(entry.first).toLowerCase() !== id) entry.first.value = id;
      if (number !== undefined) entry.last.value = number;
      return entry;
    });
    const staying = new Set(entries);
    const remarks: Comment[] = old.filter((entry) => !staying.has(entry)).map(remarksOn);
    if (isNode(held) && held !== list) remarks.push(held.commentBefore, held.comment);
    list.items = entries.map(({ first, last }) => (isMap(list) ? new Pair(first, last) : first));
    list.commentBefore = joined(list.commentBefore, ...remarks);
    if (old.length === 0) list.flow = false;
    this.document.set(key, list);
  }

  /** The parser gives the comment above the first entry to the whole list, where it would not move with that entry. */
  private giveFirstItsComment(list: YAMLMap | YAMLSeq, entry: Entry | undefined): void {
    if (!entry || list.flow || !list.commentBefore) return;
    const above = /(?:\n[ \t]*#.*)*\n[ \t]*$/.exec(this.text.slice(0, list.range?.[0]))?.[0] ?? '';
    const lines = list.commentBefore.split('\n');
    const own = lines.splice(lines.length - (above.match(/\n[ \t]*#/g)?.length ?? 0));
    entry.first.commentBefore = joined(...own, entry.first.commentBefore);
    list.commentBefore = joined(...lines);
  }
}

/** The file's text, brought up to date with its comments kept, or nothing if it is right as it stands. */
export function numbersText(
  { pinned, named, numbers }: Numbering,
  old?: { text: string; idOf(name: string): string },
): string | undefined {
  const editor = new NumbersEditor(old?.text ?? NEW_FILE, old?.idOf ?? String);
  editor.update('pinned', pinned, new YAMLMap());
  editor.update('named', new Map([...named].map((id) => [id, undefined])), new YAMLSeq());
  editor.update('numbers', new Map([...numbers].sort(([, a], [, b]) => a - b)), new YAMLMap());
  return editor.changed || !old ? editor.document.toString({ lineWidth: 0 }) : undefined;
}
