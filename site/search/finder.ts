import MiniSearch from 'minisearch';
import { fetchData, type SearchData } from '../book-data.ts';

type Listed = SearchData['headings'][number];

export interface Found extends Listed {
  /** Some text round the first match. Every second piece is a match. */
  excerpt: string[];
}

const BEFORE = 50;
const EXCERPT = 170;

const folded = (term: string): string =>
  term
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();

/** A section's number without its case, spaces, marks or leading zeros. */
const bareNumber = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[\s§#]|[.:]\s*$/g, '')
    .replace(/(?<!\d)0+(?=\d)/g, '');

/** Chinese, Japanese and Thai have no spaces to split at. */
function wordsOf(text: string): string[] {
  if (!/[\u0e00-\u0eff\u3040-\u9fff]/.test(text) || !Intl.Segmenter) return text.split(/[^\p{L}\p{M}\p{N}]+/u);
  return [...new Intl.Segmenter().segment(text)].filter((piece) => piece.isWordLike).map((piece) => piece.segment);
}

function excerptOf(text: string, terms: string[]): string[] {
  const matched = [...new Set(wordsOf(text))].filter((word) => terms.includes(folded(word)));
  const pattern = new RegExp(`(${matched.sort((a, b) => b.length - a.length).join('|') || '$^'})`);
  const at = text.search(pattern);
  const from = at > BEFORE ? Math.min(at, text.indexOf(' ', at - BEFORE) + 1 || at) : 0;
  const piece = text.slice(from, from + EXCERPT);
  const ended = from + EXCERPT < text.length ? `${piece.replace(/ \S{0,20}$/, '')}…` : piece;
  return `${from > 0 ? '…' : ''}${ended}`.split(pattern);
}

export class Finder {
  private index: MiniSearch | undefined;

  constructor(readonly data: SearchData) {}

  /** The section whose number or address this is, to the letter. */
  exactly(query: string): Listed | undefined {
    const wanted = query.replace(/^\s*§/, '').trim().toLowerCase();
    return this.data.headings.find(({ id, number }) => id === wanted || number?.toLowerCase() === wanted);
  }

  /** The sections that the query may be the number of, closest first: "e50" is e050, and "203" is r203 or e203. */
  numbered(query: string): Listed[] {
    const wanted = bareNumber(query);
    const numbered = this.data.headings.filter(({ number }) => number);
    const same = numbered.filter(({ number = '' }) => bareNumber(number) === wanted);
    const lettered = numbered.filter(({ number = '' }) => bareNumber(number).replace(/^\D+(?=\d)/, '') === wanted);
    return [...new Set([this.exactly(query) ?? [], same, lettered].flat())];
  }

  /** Where Enter leads: the section that the query names, if there is no doubt. */
  meant(query: string): Listed | undefined {
    const [only, another] = this.numbered(query);
    return this.exactly(query) ?? (another ? undefined : only);
  }

  async find(query: string): Promise<Found[]> {
    const named = this.numbered(query);
    // Going to a number should not cost the whole text of the book.
    if (named[0]?.number && !this.index) return named.map((heading) => ({ ...heading, excerpt: [] }));
    const { headings } = this.data;
    const texts = await fetchData<string[]>(this.data.texts);
    if (!this.index) {
      this.index = new MiniSearch({ fields: ['number', 'title', 'text'], tokenize: wordsOf, processTerm: folded });
      this.index.addAll(headings.map(({ number, title }, id) => ({ id, number, title, text: texts[id] })));
    }
    const fuzzy = (term: string): number | false => term.length > 4 && !/\d/.test(term) && 1;
    const found = this.index
      .search(query, { prefix: true, fuzzy, combineWith: 'AND', boost: { number: 8, title: 4 } })
      .map(({ id, terms }) => ({
        ...(headings[id] as Listed),
        get excerpt(): string[] {
          return excerptOf(texts[id] ?? '', terms);
        },
      }));
    const first = named.map((heading) => found.find(({ id }) => id === heading.id) ?? { ...heading, excerpt: [] });
    return [...new Set([...first, ...found])];
  }
}
