import { type BaseNode, FluentParser, Message, type SelectExpression, Term, Visitor } from '@fluent/syntax';

/** A message or a term, as it is written in a Fluent file. */
export interface FluentEntry {
  /** A term's begins with a hyphen. */
  id: string;
  start: number;
  end: number;
  /** The `##` heading that it stands under. */
  group: string;
  comment: string;
  /** The placeholders, messages, terms and functions that it refers to: `$gold`, `other-id`, `-term`, `FORM()`. */
  references: { name: string; start: number; end: number; selects: boolean }[];
}

/** Text that is not Fluent. `blank` is the id of a message that has nothing after its `=`. */
export interface FluentFault {
  at: number;
  reason: string;
  blank: string | undefined;
}

type Reference = BaseNode & { id: { name: string }; span?: { start: number; end: number } | undefined };

class References extends Visitor {
  readonly found: FluentEntry['references'] = [];
  private selecting = false;

  private note(node: Reference, name: string): void {
    this.found.push({ name, start: node.span?.start ?? 0, end: node.span?.end ?? 0, selects: this.selecting });
    this.genericVisit(node);
  }

  override visitSelectExpression = ({ selector, variants }: SelectExpression): void => {
    this.selecting = true;
    this.visit(selector);
    this.selecting = false;
    for (const variant of variants) this.visit(variant);
  };

  override visitVariableReference = (node: Reference): void => this.note(node, `$${node.id.name}`);
  override visitMessageReference = (node: Reference): void => this.note(node, node.id.name);
  override visitTermReference = (node: Reference): void => this.note(node, `-${node.id.name}`);
  override visitFunctionReference = (node: Reference): void => this.note(node, `${node.id.name}()`);
}

export function readEntries(text: string): { entries: FluentEntry[]; faults: FluentFault[] } {
  const entries: FluentEntry[] = [];
  const faults: FluentFault[] = [];
  let group = '';
  for (const node of new FluentParser({ withSpans: true }).parse(text).body) {
    if (node.type === 'GroupComment') group = node.content;
    else if (node.type === 'Junk') {
      const [first] = node.annotations;
      const blank = /^([a-zA-Z][\w-]*) *=\s*$/.exec(node.content)?.[1];
      const [start, stop] = [node.span?.start ?? 0, first?.span?.start ?? 0];
      // The parser may have run on to the next line before it gave up.
      const at = blank ? start : Math.min(stop, start + node.content.trimEnd().length - 1);
      faults.push({ at, reason: first?.message ?? '', blank });
    } else if (node instanceof Message || node instanceof Term) {
      const references = new References();
      references.visit(node);
      const isTerm = node instanceof Term;
      entries.push({
        id: (isTerm ? '-' : '') + node.id.name,
        start: (node.id.span?.start ?? 0) - Number(isTerm),
        end: node.span?.end ?? 0,
        group,
        comment: node.comment?.content ?? '',
        references: references.found,
      });
    }
  }
  return { entries, faults };
}

const placeholdersIn = (names: string[]): string[] => [...new Set(names.filter((name) => name.startsWith('$')))];

export const placeholdersUsed = ({ references }: FluentEntry): string[] =>
  placeholdersIn(references.map(({ name }) => name));

const optionalIn = ({ comment }: FluentEntry): string[] => /^Optional:.*/m.exec(comment)?.[0].match(/\$\w+/g) ?? [];

/** Those that an English message is given: the ones that it uses, and those on its comment's "Optional:" line. */
export const placeholdersGiven = (entry: FluentEntry): string[] =>
  placeholdersIn([...placeholdersUsed(entry), ...optionalIn(entry)]);

/** Those that a translation must use. */
export const placeholdersNeeded = (entry: FluentEntry): string[] =>
  placeholdersUsed(entry).filter((name) => !optionalIn(entry).includes(name));

/** The first word of its group's heading, which says who reads it. */
export const audienceOf = ({ group }: FluentEntry): string => /^\w*/.exec(group)?.[0] ?? '';

/** A term, or a message that only serves others in its file. It needs no translation. */
export const isPrivate = (id: string): boolean => /^(own)?-/.test(id);

const SETTING = /^(grammar|cue)-/;

/** Sorts the words that a reader sees before the settings and cues, which a translator can leave until last. */
export const wordsFirst = (one: string, other: string): number =>
  Number(SETTING.test(one)) - Number(SETTING.test(other));
