import { plainNumber } from './headings.ts';

/** A number in the text that names a section. `start` and `end` take in its § and its bold. */
export interface Reference {
  number: string;
  start: number;
  end: number;
  /** `sure` is a link even if there is no such section; `likely` only if there is. `see` is not a way on. */
  kind: 'sure' | 'likely' | 'see';
}

/** A space, which may be a line's end but not a paragraph's. */
const GAP = '(?:[^\\S\\n]{1,8}|[^\\S\\n]{0,8}\\n[^\\S\\n]{0,8})';
const VERB = '(?:turn|go|proceed|continue|return|skip|jump|move|head|flip|advance|carry|read|start|begin)(?:s|ing)?';
const ADVERB = '(?:back|on|onwards?|now|straight|directly|immediately|instead|ahead|forwards?|quickly|at once|reading)';
const NOUN = '(?:section|paragraph|para|entry|page|passage|reference|chapter|number|no|p)\\.?';
const LEAD = `\\b(?<verb>${VERB}(?:${GAP}${ADVERB}){0,2}${GAP}(?:to|at|with|from)|goto|see|refer${GAP}to|read(?=${GAP}${NOUN})):?[*_]{0,2}|(?<arrow>->|→|⇒)`;
const TARGET = (name: string): string =>
  `(?<${name}>(?<${name}Mark>\\*{1,3}|_{1,2}|)(?:§ ?|#)?\\d{1,6}[a-z]?\\.?\\k<${name}Mark>(?<![^*_]\\.)|\\[\\d{1,6}[a-z]?\\](?!\\())(?![\\p{L}\\p{N}]|[.,:]\\d)`;
const REFERENCE = new RegExp(
  `(?:(?:${LEAD})${GAP}?(?:[*_]{0,2}(?<noun>${NOUN})${GAP}?)?|(?=[*_]{0,3}§))${TARGET('first')}(?:,?${GAP}or${GAP}(?:to${GAP})?${TARGET('second')})?`,
  'dgiu',
);

/** After "go to 3", a word that is not one of these suggests a count: "go to 3 shops". */
const COUNTED =
  /^ (?!(?:if|to|and|or|but|otherwise|now|instead|when|unless|for|at|after|then|immediately|with|where|once|in|as)\b)\p{Ll}/u;

export function referencesIn(text: string): Reference[] {
  return [...text.matchAll(REFERENCE)].flatMap(({ 0: whole, index, groups = {}, indices }) => {
    const verb = groups.verb?.toLowerCase() ?? '';
    const marked = !!groups.noun || /[§*_[]/.test(groups.first ?? '');
    const turns = /^(re)?turn\s[\s\S]*to$/.test(verb) && !verb.startsWith('re');
    const counts = COUNTED.test(text.slice(index + whole.length, index + whole.length + 16));
    if (counts && !marked && !turns) return [];
    const sure = /^(turn|go|proceed|continue)/.test(verb) && !counts && (marked || /to$/.test(verb));
    const kind = /^(see|refer)/.test(verb) ? 'see' : sure ? 'sure' : 'likely';
    return ['first', 'second'].flatMap((name): Reference[] => {
      const [start, end] = indices?.groups?.[name] ?? [];
      const number = /\d+[a-z]?/i.exec(groups[name] ?? '')?.[0];
      return number && start !== undefined && end ? [{ number: plainNumber(number), start, end, kind }] : [];
    });
  });
}
