import type { Literal } from 'mdast';
import type { Extension as TreeExtension } from 'mdast-util-from-markdown';
import type { Construct, Extension, State } from 'micromark-util-types';

// The bracketed forms that CommonMark lacks. Each is kept whole, as typed, for links.ts and phrases.ts to read.

/** `[[a wiki link]]`, `![[a picture]]`, `[^a-footnote]` or `^[a footnote in place]`. A footnote may bring a `!` with it. */
export interface Bracketed extends Literal {
  type: 'bracketed';
}

declare module 'mdast' {
  interface PhrasingContentMap {
    bracketed: Bracketed;
  }
  interface RootContentMap {
    bracketed: Bracketed;
  }
}

declare module 'micromark-util-types' {
  interface TokenTypeMap {
    bracketed: 'bracketed';
  }
}

const LONGEST = 1000;

/** One line of text between `open` and `close`, with no other brackets in it. */
const between = (open: string, close: string): Construct => ({
  tokenize(effects, ok, nok) {
    let typed = '';
    // In [[a]](b), the outer brackets are an ordinary link's.
    const after: State = (code) => (open === '[[' && code === '('.charCodeAt(0) ? nok(code) : ok(code));
    const next: State = (code) => {
      if (code === null || code < -2 || typed.length > LONGEST) return nok(code);
      typed += code < 0 ? ' ' : String.fromCharCode(code);
      const [, inside, closing] = /^([^[\]]+)(\]*)$/.exec(typed.slice(open.length)) ?? [];
      if (!open.startsWith(typed) && !(typed.startsWith(open) && inside)) return nok(code);
      effects.consume(code);
      if (closing !== close) return next;
      effects.exit('bracketed');
      return after;
    };
    effects.enter('bracketed');
    return next;
  },
});

export const brackets: Extension = {
  text: {
    ['['.charCodeAt(0)]: [between('[[', ']]'), between('[^', ']')],
    ['!'.charCodeAt(0)]: [between('![[', ']]'), between('![^', ']')],
    ['^'.charCodeAt(0)]: between('^[', ']'),
  },
};

export const bracketsFromMarkdown: TreeExtension = {
  enter: {
    bracketed(token) {
      this.enter({ type: 'bracketed', value: this.sliceSerialize(token) }, token);
    },
  },
  exit: {
    bracketed(token) {
      this.exit(token);
    },
  },
};
