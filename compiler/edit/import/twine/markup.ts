// Reads a passage's markup into a tree. SugarCube's <<macros>> and Harlowe's (macros:)[hooks] take the same shape.

export type Dialect = 'harlowe' | 'sugarcube' | 'markdown' | 'unknown';

interface Placed {
  raw: string;
  at: number;
}

export interface Macro extends Placed {
  kind: 'macro';
  name: string;
  args: string;
  /** What it encloses, and the markup that closed it. */
  body?: Markup[];
  closer?: string;
}

export interface Link extends Placed {
  kind: 'link';
  label: string;
  target: string;
  setter?: string;
}

export type Markup = Macro | Link | (Placed & { kind: 'text' | 'comment' | 'variable' | 'html' | 'code' });

const MOST_DEPTH = 12;
const STRING = `"(?:\\\\.|[^"\\\\\\n]){0,2000}"|'(?:\\\\.|[^'\\\\\\n]){0,2000}'`;
const OPENING = /\[\[(?!\[)|\[[<>]?img\[|<<|<!--|\/[*%]|\{\{\{|<%|<\/?[a-z]|\([a-z][\w-]{0,40}:|\$[a-z]|[[\]]/gi;
const CLOSERS: Record<string, string> = { '<!--': '-->', '/*': '*/', '/%': '%/', '{{{': '}}}', '<%': '%>' };
const MACRO = new RegExp(`<<(/?[a-z][\\w-]*|[=-]|(?=\\$))((?:${STRING}|(?!<<|>>)[^"']){0,2000})>>`, 'iy');
const LOOSE_MACRO = /<<(\/?[a-z][\w-]{0,40})((?:(?!<<|>>)[\s\S]){0,5000})>>/iy;
const LINK = /\[\[((?:(?!\[\[|\]\])[\s\S]){1,2000})\]\]/y;
const IMAGE = /\[[<>]?img\[[^\n]{1,2000}?\]\]/iy;
const HTML = /<\/?[a-z][\w-]{0,40}(?:\s[^<>]{0,2000})?\/?>/iy;
const ANCHOR = /<a\s[^<>]{0,500}?data-passage=(["'])([^<>]{1,500}?)\1[^<>]{0,500}>([^<]{0,2000})<\/a>/iy;
const VARIABLE = /\$[a-z]\w*(?:\.[a-z]\w*|'s (?=\d|length\b)\w+)*/iy;

/** In a story of no stated format, only these are taken for Harlowe. "(note: later)" is prose. */
const HARLOWE_NAMES =
  /^(set|put|if|unless|else|else-?if|go-?to|display|print|either|random|live|link[\w-]*|click[\w-]*)$/i;

/** `[[target]]`, `[[label|target]]`, `[[label->target]]` and `[[target<-label]]`, with SugarCube's `][setter`. */
export function readLink(inside: string): Pick<Link, 'label' | 'target' | 'setter'> {
  const [link = '', setter] = inside.split('][');
  const [right, left, bar] = [link.lastIndexOf('->'), link.indexOf('<-'), link.lastIndexOf('|')];
  let [label, target] = [link, link];
  if (right >= 0) [label, target] = [link.slice(0, right), link.slice(right + 2)];
  else if (left >= 0) [target, label] = [link.slice(0, left), link.slice(left + 2)];
  else if (bar >= 0) [label, target] = [link.slice(0, bar), link.slice(bar + 1)];
  return { label: label.trim(), target: target.trim(), setter };
}

/** Where the bracket that opens at `at` closes. */
function closingBracket(text: string, at: number): number | undefined {
  const token = new RegExp(`${STRING.replace("|'", "|(?<!\\w)'")}|[()]`, 'g');
  let depth = 0;
  for (const { 0: found, index } of text.slice(at, at + 3000).matchAll(token)) {
    if (found === '(') depth++;
    else if (found === ')' && --depth === 0) return at + index;
  }
  return undefined;
}

class Reader {
  readonly nodes: Markup[] = [];
  /** The indexes in `nodes` of the macros that could yet be closed, by name. A hook is under "]". */
  private readonly open = new Map<string, number[]>();
  private readonly depths = new WeakMap<Markup, number>();
  private readonly absent = new Set<string>();

  constructor(
    private readonly text: string,
    private readonly dialect: Dialect,
  ) {
    const opening = new RegExp(OPENING);
    let done = 0;
    for (let found = opening.exec(text); found; found = opening.exec(text)) {
      this.addText(done, found.index);
      const length = this.read(found[0], found.index);
      done = found.index + (length ?? 0);
      opening.lastIndex = found.index + (length ?? 1);
    }
    this.addText(done, text.length);
  }

  private addText(from: number, to: number): void {
    if (from === to) return;
    const last = this.nodes.at(-1);
    if (last?.kind === 'text') last.raw += this.text.slice(from, to);
    else this.nodes.push({ kind: 'text', raw: this.text.slice(from, to), at: from });
  }

  private add(node: Markup, awaits?: string): number {
    if (awaits) {
      if (!this.open.has(awaits)) this.open.set(awaits, []);
      this.open.get(awaits)?.push(this.nodes.length);
    }
    this.nodes.push(node);
    return node.raw.length;
  }

  private close(name: string, raw: string): number | undefined {
    const index = this.open.get(name)?.pop() ?? -1;
    const macro = this.nodes[index];
    if (macro?.kind !== 'macro' || macro.body || (name !== ']' && macro.name !== name)) return undefined;
    if (name === ']' && !macro.raw.endsWith('[')) return undefined;
    const depth = this.nodes.slice(index + 1).reduce((most, node) => Math.max(most, this.depths.get(node) ?? 0), 0) + 1;
    if (depth > MOST_DEPTH) {
      this.open.clear();
      return undefined;
    }
    this.depths.set(Object.assign(macro, { body: this.nodes.splice(index + 1), closer: raw }), depth);
    return raw.length;
  }

  private match(pattern: RegExp, at: number): RegExpExecArray | null {
    pattern.lastIndex = at;
    return pattern.exec(this.text);
  }

  private upTo(closer: string, kind: 'comment' | 'code', at: number): number | undefined {
    const end = this.absent.has(closer) ? -1 : this.text.indexOf(closer, at + 2);
    if (end >= 0) return this.add({ kind, raw: this.text.slice(at, end + closer.length), at });
    this.absent.add(closer);
    return undefined;
  }

  /** Reads the markup that opens here, and gives its length. Without one, it was only text. */
  private read(opening: string, at: number): number | undefined {
    const simple = (pattern: RegExp, kind: 'code' | 'variable' | 'html'): number | undefined => {
      const raw = this.match(pattern, at)?.[0];
      return raw ? this.add({ kind, raw, at }) : undefined;
    };
    const closer = CLOSERS[opening];
    if (closer) return this.upTo(closer, /^(<!|\/)/.test(opening) ? 'comment' : 'code', at);
    if (opening === '[[') {
      const link = this.match(LINK, at);
      return link ? this.add({ kind: 'link', raw: link[0], at, ...readLink(link[1] as string) }) : undefined;
    }
    if (opening === ']') return this.close(']', ']');
    if (opening === '[')
      return this.dialect === 'harlowe'
        ? this.add({ kind: 'macro', name: 'hook', args: '', raw: '[', at }, ']')
        : undefined;
    if (opening === '<<') return this.readMacro(at);
    if (opening.startsWith('[')) return simple(IMAGE, 'code');
    if (opening.startsWith('$')) return simple(VARIABLE, 'variable');
    if (opening.startsWith('(')) return this.readHarlowe(opening.slice(1, -1), at);
    const anchor = this.match(ANCHOR, at);
    if (anchor)
      return this.add({ kind: 'link', raw: anchor[0], at, label: anchor[3] as string, target: anchor[2] as string });
    const whole = this.match(/<(script|style)\b/iy, at)?.[1];
    return (whole && this.upTo(`</${whole}>`, 'code', at)) || simple(HTML, 'html');
  }

  private readMacro(at: number): number | undefined {
    const [raw, typed = '', args = ''] = this.match(MACRO, at) ?? this.match(LOOSE_MACRO, at) ?? [];
    if (!raw) return undefined;
    const name = typed.toLowerCase() || 'print';
    const closes = /^(?:\/|end)(.+)/.exec(name)?.[1];
    const length = closes
      ? this.close(closes, raw)
      : name === 'script'
        ? this.upTo('<</script>>', 'code', at)
        : undefined;
    return length ?? this.add({ kind: 'macro', name, args: args.trim(), raw, at }, name);
  }

  private readHarlowe(name: string, at: number): number | undefined {
    if (this.dialect !== 'harlowe' && !(this.dialect === 'unknown' && HARLOWE_NAMES.test(name))) return undefined;
    const end = closingBracket(this.text, at);
    if (end === undefined) return undefined;
    const hook = this.match(/ ?\[(?=\[\[|[^[])/y, end + 1)?.[0] ?? '';
    const raw = this.text.slice(at, end + 1) + hook;
    const args = this.text.slice(at + name.length + 2, end).trim();
    return this.add({ kind: 'macro', name: name.toLowerCase().replace(/[-_]/g, ''), args, raw, at }, hook && ']');
  }
}

export const readMarkup = (text: string, dialect: Dialect): Markup[] => new Reader(text, dialect).nodes;

/** A macro's arguments, if they are all plain strings. */
export function stringsIn(args: string): string[] | undefined {
  const pattern = new RegExp(STRING, 'g');
  if (/[^\s,]/.test(args.replace(pattern, ''))) return undefined;
  return Array.from(args.matchAll(pattern), ([found]) => found.slice(1, -1).replace(/\\(.)/g, '$1'));
}
