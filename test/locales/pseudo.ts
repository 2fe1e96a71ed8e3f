/** A language that is English in Cyrillic letters, so that any Latin letter in an output did not come from a locale. */
import { parse, serialize, Visitor } from '@fluent/syntax';
import { ENGLISH } from '../../compiler/core/language/book-language.ts';

/** Bulgarian has the plurals that English has, and its dates and lists have no Latin letters. */
export const LANG = 'bg';

const LETTERS = 'абцдефгхийклмнопщрстувшжюз';

export const cyrillic = (text: string) =>
  text.replace(/[a-z]/gi, (letter) => {
    const twin = LETTERS[Number.parseInt(letter, 36) - 10];
    return letter < 'a' ? twin.toUpperCase() : twin;
  });

const SETTINGS = ['grammar-capital-nouns', 'grammar-head', 'grammar-bare-counts', 'grammar-verb-place'];

class Transliteration extends Visitor {
  visitMessage(message) {
    if (message.id.name === 'listLocale') message.value.elements[0].value = LANG;
    else if (!SETTINGS.includes(message.id.name)) this.genericVisit(message);
  }

  visitTextElement(element) {
    // A library's message may hold a directive.
    element.value = element.value.replace(/:show\[.*?\]|[a-z]/gi, (text) => (text.length > 1 ? text : cyrillic(text)));
  }
}

export function pseudoLocale(english = ENGLISH): string {
  const resource = parse(english, { withSpans: false });
  new Transliteration().visit(resource);
  return serialize(resource, {});
}

/** Every run of Latin letters, with a little of what stands round it. */
export const englishIn = (text: string) => [...new Set(text.match(/.{0,20}[a-z][a-z ]*.{0,20}/gi))];
