// Translates the plain part of Twine's expressions: sums, comparisons, flags and fixed text. Whatever would need
// a guess gives nothing, and is then kept for the author.

type Type = 'number' | 'flag' | 'text';

interface Typed {
  code: string;
  type: Type;
}

const TEXT = /^(?:"([^"'{}[\]\\`\n]*)"|'([^"'{}[\]\\`\n]*)')$/;
const FIRST_VALUE =
  /\$([a-z]\w{0,60})(?:\s+to\s+|\s*=\s*)(?:(true|false)\b|(["'])|-?\d|\(?random\b)|\$([a-z]\w{0,60})\s*(?:[-+]=|\+\+|--|to it\b)/gi;
const GIVEN_VALUE = /\$(\w{1,60})\s*(?:to\b|[-+]?=|\+\+|--)|(?:into |bind |["'])\$(\w{1,60})/g;
const RESERVED =
  /^(d\d.*|and|or|not|true|false|none|if|else|where|in|new|let|it|hexes|min|max|visited|while|repeat|for|call|go|return|abandon|end|say|note|heading|roll|choose|ask|option|announce|when|modify|offer|always|stop|skip|retry|cancel|checkpoint)$/i;
const COMPARISONS: Record<string, string> = {
  ...{ is: '==', eq: '==', '===': '==', '==': '==', 'is not': '!=', isnot: '!=', neq: '!=', '!==': '!=', '!=': '!=' },
  ...{ gt: '>', gte: '>=', lt: '<', lte: '<=', '>': '>', '>=': '>=', '<': '<', '<=': '<=' },
};
const COMPARISON = /^(.+?)(\b(?:is not|isnot|is|eq|neq|gte?|lte?)\b|[=!]==?|[<>]=?)(.+)$/;
const LONGEST = 400;

const every = <Item>(items: (Item | undefined)[]): Item[] | undefined =>
  items.includes(undefined) ? undefined : (items as Item[]);

/** Splits the code at separators that stand outside quotes and brackets. Every other part is a separator. */
function splitOutside(code: string, separator: RegExp): string[] {
  const masked = code.replace(/"[^"]*"|'[^']*'|\([^()]*\)/g, (found) => '\0'.repeat(found.length));
  let at = 0;
  return masked.split(separator).map(({ length }) => {
    at += length;
    return code.slice(at - length, at).trim();
  });
}

export class Variables {
  private readonly types = new Map<string, Type | 'mixed'>();
  private readonly mentioned = new Set<string>();
  /** Those that the translated code uses, as book.yaml declares them. */
  readonly state: Record<string, unknown> = Object.create(null);

  /** A variable's type is that of the values it is given anywhere in the story. */
  constructor(texts: string[]) {
    for (const text of texts) {
      for (const [, before, after] of text.matchAll(GIVEN_VALUE)) this.mentioned.add(before ?? (after as string));
      for (const [, given, flag, quote, counted] of text.matchAll(FIRST_VALUE)) {
        const [name, type]: [string, Type] = [given ?? (counted as string), flag ? 'flag' : quote ? 'text' : 'number'];
        this.types.set(name, (this.types.get(name) ?? type) === type ? type : 'mixed');
      }
    }
  }

  /** A word after a dollar sign may be only prose. */
  exists(code: string): boolean {
    return this.mentioned.has(/\w+/.exec(code)?.[0] ?? '');
  }

  variable(code: string): Typed | undefined {
    const name = /^\$(\w+)$/.exec(code.trim())?.[1] ?? '';
    const type = this.types.get(name);
    if (!type || type === 'mixed') return undefined;
    const ours = RESERVED.test(name) ? `the_${name}` : name;
    this.state[ours] ??= { number: 0, flag: false, text: { type: 'text' } }[type];
    return { code: ours, type };
  }

  private term(code: string, mayRoll: boolean): Typed | undefined {
    const text = TEXT.exec(code);
    if (text) return { code: `'${text[1] ?? text[2]}'`, type: 'text' };
    if (/^-?\d{1,12}$/.test(code)) return { code: String(Number(code)), type: 'number' };
    if (code === 'true' || code === 'false') return { code, type: 'flag' };
    const [, low, high] = /^(?:random\(|\(random:) ?(\d{1,4}), ?(\d{1,4})\)$/.exec(code)?.map(Number) ?? [];
    if (low === undefined || high === undefined) return this.variable(code);
    const shift = low === 1 ? '' : low === 0 ? ' - 1' : ` + ${low - 1}`;
    return mayRoll && high > low
      ? { code: shift ? `(d${high - low + 1}${shift})` : `d${high}`, type: 'number' }
      : undefined;
  }

  value(code: string, mayRoll = false): Typed | undefined {
    if (code.length > LONGEST) return undefined;
    const single = this.term(code.trim(), mayRoll);
    if (single) return single;
    const parts = splitOutside(code, /([-+*])/).map((part, index) => {
      const term = index % 2 ? undefined : this.term(part, mayRoll);
      return index % 2 ? part : term?.type === 'number' ? term.code : undefined;
    });
    const sum = every(parts)?.join(' ');
    return sum ? { code: sum, type: 'number' } : undefined;
  }

  private clause(code: string): string | undefined {
    const [, left = '', operator = '', right = ''] = COMPARISON.exec(code) ?? [];
    if (operator) {
      const [a, b, ours] = [this.value(left), this.value(right), COMPARISONS[operator] as string];
      return a && a.type === b?.type && (a.type === 'number' || /[=!]=/.test(ours))
        ? `${a.code} ${ours} ${b.code}`
        : undefined;
    }
    const negated = /^(not\b|!)/.exec(code)?.[0] ?? '';
    const flag = this.variable(code.slice(negated.length));
    if (flag?.type === 'number') return `${flag.code} ${negated ? '==' : '!='} 0`;
    return flag?.type === 'flag' ? `${negated ? 'not ' : ''}${flag.code}` : undefined;
  }

  test(code: string): string | undefined {
    if (code.length > LONGEST) return undefined;
    const parts = splitOutside(code, /(\band\b|\bor\b|&&|\|\|)/);
    const joins = new Set(
      parts.filter((_, index) => index % 2).map((word) => (/^(and|&&)$/.test(word) ? 'and' : 'or')),
    );
    // The story formats do not agree on which of "and" and "or" binds tighter.
    if (joins.size > 1) return undefined;
    return every(parts.filter((_, index) => index % 2 === 0).map((part) => this.clause(part)))?.join(
      ` ${[...joins][0]} `,
    );
  }

  private change(code: string): string | undefined {
    const [, name = '', how = '', rest = ''] = /^(\$\w+)\s*(to\b|[-+]?=|\+\+$|--$)(.*)$/s.exec(code) ?? [];
    const place = this.variable(name);
    const value = this.value(how === '++' || how === '--' ? '1' : rest.replace(/^\s*it\b/, () => name), true);
    const operator = /^[-+]/.test(how) ? `${how[0]}=` : '=';
    const fits = place && place.type === value?.type && (operator === '=' || place.type === 'number');
    return fits ? `${place.code} ${operator} ${value.code}` : undefined;
  }

  changes(code: string): string[] | undefined {
    if (code.length > LONGEST * 5) return undefined;
    const parts = splitOutside(code, /([,;])/).filter((part, index) => part && index % 2 === 0);
    return parts.length > 0 ? every(parts.map((part) => this.change(part))) : undefined;
  }

  /** Makes the changes into starting values, unless one of them reads another variable. */
  startWith(code: string): boolean {
    const starts = every(
      this.changes(code)?.map((change) => /^(\w+) = (true|false|'.*'|[-+*\d ()d]+)$/.exec(change) ?? undefined) ?? [
        undefined,
      ],
    );
    for (const [, name = '', value = ''] of starts ?? []) {
      const plain = /^(-?\d+|true|false)$/.test(value) ? JSON.parse(value) : value;
      this.state[name] = value.startsWith("'") ? { type: 'text', start: value.slice(1, -1) } : plain;
    }
    return !!starts;
  }
}
