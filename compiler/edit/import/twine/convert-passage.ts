import { type Draft, lineFinder, quoted } from '../draft.ts';
import { codeBlock, codeSpan, comment, escapeText } from '../escape.ts';
import { type Dialect, type Link, type Macro, type Markup, readLink, readMarkup, stringsIn } from './markup.ts';
import { Page } from './page.ts';
import type { Passage } from './passages.ts';
import type { Variables } from './variables.ts';

export interface StoryContext {
  draft: Draft;
  dialect: Dialect;
  variables: Variables;
  has(name: string): boolean;
  /** The id of the passage's section. One that does not exist is noted, and is given a section to write. */
  idOf(name: string, line: number): string;
}

const TAGS: Record<string, string> = { i: '*', em: '*', b: '**', strong: '**' };
const isElse = (node: Markup | undefined): node is Macro => node?.kind === 'macro' && /^else(if)?$/.test(node.name);
const isBlank = (node: Markup | undefined): boolean => node?.kind === 'text' && !/\S/.test(node.raw);

/** The target of `"Name"` or `[[label|Name]]`, with the label of `"label" "Name"`. */
function linkIn(args: string): Pick<Link, 'label' | 'target' | 'setter'> | undefined {
  const inside = /^\[\[(.+)\]\]$/.exec(args)?.[1];
  if (inside) return readLink(inside);
  const [label, target = label, ...more] = stringsIn(args) ?? [];
  return label !== undefined && target && more.length === 0 ? { label, target } : undefined;
}

export class PassageConverter {
  private readonly page: Page;
  private readonly lineAt: (offset: number) => number;
  private links = 0;
  private jumps = 0;
  private hasLeft = false;
  private keptMacros = 0;
  private openIfs = 0;
  /** Within an `if` that has no `else`, a jump does not always discard the links above it. */
  private mayBeSkipped = false;
  /** Inside a macro that was not converted, nothing may act: it might not have been meant to run. */
  private openKept = 0;

  constructor(
    private readonly passage: Passage,
    private readonly story: StoryContext,
  ) {
    this.page = new Page(story.dialect === 'harlowe' || story.dialect === 'markdown');
    this.lineAt = lineFinder(passage.text, passage.textLine);
  }

  convert(): string[] {
    const { name, line, text } = this.passage;
    this.all(readMarkup(text, this.story.dialect));
    if (this.links === 0 && !this.hasLeft) {
      const unsure = this.keptMacros > 0;
      this.page.block(unsure ? '::todo[Is this an ending, or did a macro lead on from here?]' : '::end');
      if (this.jumps === 0)
        this.story.draft.note(
          line,
          'ending',
          `${quoted(name)} has no link, so it is an ending${unsure ? ', unless one of its macros led on' : ''}.`,
        );
    }
    return this.page.finish();
  }

  private note(node: Markup, kind: 'unconverted' | 'changed', message: string): void {
    this.story.draft.note(this.lineAt(node.at), kind, `In ${quoted(this.passage.name)}: ${message}`);
  }

  private keep(node: Markup): void {
    this.note(node, 'unconverted', `${quoted(node.raw)} is kept as it was written.`);
    if (node.kind === 'code' && node.raw.includes('\n')) this.page.block(codeBlock(node.raw));
    else this.page.inline(codeSpan(node.raw));
    if (node.kind !== 'macro') return;
    this.keptMacros++;
    this.openKept++;
    this.all(node.body ?? []);
    this.openKept--;
    if (node.closer) this.page.inline(codeSpan(node.closer));
    this.linkWhatItNames(node);
  }

  /** A kept macro that leads to a passage, or shows one, is followed by a link to it, so that the story holds together. */
  private linkWhatItNames(node: Macro): void {
    const shows = /^(include|display)$/.test(node.name);
    if (!shows && !/link|button|click|goto|choice/.test(node.name)) return;
    const named = Array.from(
      node.args.matchAll(/"([^"]+)"|'([^']+)'|\[\[(.+?)\]\]/g),
      ([, a, b, link]) => a ?? b ?? readLink(link ?? '').target,
    );
    for (const target of new Set(named.filter(this.story.has))) {
      this.page.text(' ');
      if (shows) this.page.inline(`:see[${this.story.idOf(target, 0)}]`);
      else this.link(node, { label: target, target });
    }
  }

  private all(nodes: Markup[]): void {
    for (let index = 0; index < nodes.length; index++) {
      const node = nodes[index] as Markup;
      if (node.kind === 'text' || (node.kind === 'variable' && !this.story.variables.exists(node.raw)))
        // Harlowe's braces only close up white space.
        this.page.text(this.story.dialect === 'harlowe' ? node.raw.replace(/[{}]/g, '') : node.raw);
      else if (node.kind === 'comment') this.page.silent(comment(node.raw.replace(/^(<!--|\/.)|(-->|.\/)$/g, '')));
      else if (node.kind === 'link') this.link(node, node);
      else if (node.kind === 'html') this.html(node);
      else if (node.kind === 'macro' && /^(if|unless)$/.test(node.name) && node.body)
        index = this.conditional(nodes, index);
      else if (!(node.kind === 'macro' ? this.macro(node) : node.kind === 'variable' && this.show(node.raw)))
        this.keep(node);
    }
  }

  private html(node: Markup): void {
    const name = /^<\/?(\w+) ?\/?>$/.exec(node.raw)?.[1]?.toLowerCase() ?? '';
    if (name === 'br') this.page.endLine();
    else if (name === 'p') this.page.text('\n\n');
    else if (Object.hasOwn(TAGS, name)) this.page.inline(TAGS[name] as string);
    else this.keep(node);
  }

  private link(node: Markup, { label, target, setter }: Pick<Link, 'label' | 'target' | 'setter'>): true {
    const words = escapeText(label.replace(/\s+/g, ' ') || target.replace(/\s+/g, ' '));
    if (/^(https?:\/\/|mailto:)[^\s<>\\]+$/i.test(target) && !this.story.has(target))
      this.page.inline(`[${words}](<${target}>)`);
    else if (!target || (/^[$_]\w|\)$/.test(target) && /^[$_]|^\w+\(/.test(target) && !this.story.has(target))) {
      this.keptMacros++;
      this.keep({ ...node, kind: 'code' });
    } else {
      const id = this.story.idOf(target, this.lineAt(node.at));
      const effect = setter && this.story.variables.changes(setter)?.join('; ');
      if (this.hasLeft) this.page.inline(`:see[${words}]{to=${id}}`);
      else this.page.link(effect ? `:go[${words}]{to=${id} do="${effect}"}` : `[${words}](#${id})`);
      if (setter && (!effect || this.hasLeft)) this.keep({ kind: 'code', raw: `[${setter}]`, at: node.at });
      this.links++;
    }
    return true;
  }

  private show(code: string): boolean {
    const value = this.story.variables.value(code);
    if (value) this.page.inline(`:show[${value.code}]`);
    return !!value;
  }

  /** Converts the `if` at this index with all of its branches, and gives the index of the last node that it used. */
  private conditional(nodes: Markup[], index: number): number {
    const first = nodes[index] as Macro;
    const heads = [first];
    let last = index;
    if (first.closer === ']') {
      for (let next = last + 1; ; next = last + 1) {
        const branch = nodes[isBlank(nodes[next]) ? ++next : next];
        if (!isElse(branch) || !branch.body) break;
        heads.push(branch);
        last = next;
      }
    }
    const branches = heads.map((head) => ({ head, body: [] as Markup[] }));
    if (first.closer === ']') for (const branch of branches) branch.body = branch.head.body ?? [];
    else
      for (const node of first.body ?? [])
        isElse(node) ? branches.push({ head: node, body: [] }) : branches.at(-1)?.body.push(node);

    const lines = branches.map(({ head }, at) => {
      if (head.name === 'else' && !head.args) return at === branches.length - 1 ? '::else' : undefined;
      const test = this.story.variables.test(head.args.replace(/^if\s/, ''));
      return test && `${at === 0 ? ':::if' : '::else'}[${head.name === 'unless' ? `not (${test})` : test}]`;
    });
    if (this.openKept > 0 || !lines.every(Boolean)) for (const head of heads) this.keep(head);
    else {
      const { mayBeSkipped } = this;
      this.mayBeSkipped ||= !lines.includes('::else');
      this.openIfs++;
      branches.forEach(({ body }, at) => {
        this.page.block(lines[at] as string);
        this.all(body);
      });
      this.openIfs--;
      this.mayBeSkipped = mayBeSkipped;
      this.page.block(':::');
    }
    return last;
  }

  /** Gives false if the macro has no counterpart here. */
  private macro(node: Macro): boolean {
    const { name, args, body } = node;
    if (/^(nobr|hook)$/.test(name)) {
      if (name === 'hook') this.page.text(node.raw);
      this.all(body ?? []);
      if (name === 'hook') this.page.text(node.closer ?? '');
      return true;
    }
    if (/^(link|button|click|linkgoto|choice)$/.test(name)) return this.linkMacro(node);
    if (body) return false;
    if (name === 'actions') {
      const targets = stringsIn(args) ?? [];
      for (const target of targets) {
        this.page.endLine();
        this.link(node, { label: target, target });
      }
      return targets.length > 0;
    }
    if (name === 'goto') return this.jump(node);
    if (/^(print|=|-)$/.test(name)) return this.show(args);
    const changes = name === 'set' && this.openKept === 0 && this.story.variables.changes(args);
    if (changes) this.page.change(`:set[${changes.join('; ')}]{say=""}`);
    return !!changes;
  }

  /** A link written as a macro, whose body may set values and name the target. */
  private linkMacro(node: Macro): boolean {
    const inside = (node.body ?? []).filter((child) => !isBlank(child));
    const named = (name: string): string[] =>
      inside.flatMap((child) => (child.kind === 'macro' && child.name === name && !child.body ? child.args : []));
    const [sets, jumps] = [named('set'), named('goto')];
    const link = linkIn(node.args);
    const namesTarget =
      /^(linkgoto|choice)$/.test(node.name) || node.args.startsWith('[[') || stringsIn(node.args)?.length === 2;
    const target = jumps[0] ? linkIn(jumps[0])?.target : namesTarget ? link?.target : undefined;
    if (!link || !target || jumps.length > 1 || sets.length + jumps.length < inside.length) return false;
    // Twine 1 puts the passage before the label.
    if (node.name === 'choice' && !node.args.startsWith('[['))
      return this.link(node, { label: link.target, target: link.label });
    return this.link(node, { label: link.label, target, setter: [link.setter ?? [], sets].flat().join('; ') });
  }

  private jump(node: Macro): boolean {
    const target = linkIn(node.args)?.target;
    if (!target) return false;
    if ((this.links > 0 && !this.mayBeSkipped) || this.openKept > 0) {
      this.note(node, 'changed', `${quoted(node.raw)} is now a link.`);
      return this.link(node, { label: target, target });
    }
    this.page.block(`::go[${this.story.idOf(target, this.lineAt(node.at))}]`);
    this.jumps++;
    this.hasLeft ||= this.openIfs === 0;
    return true;
  }
}
