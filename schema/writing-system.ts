export type Direction = 'ltr' | 'rtl';

const RIGHT_TO_LEFT = ['Adlm', 'Arab', 'Hebr', 'Mand', 'Nkoo', 'Rohg', 'Syrc', 'Thaa'];

/** The script that a language is usually written in, as an ISO 15924 code. */
export function scriptOf(lang: string): string {
  try {
    return new Intl.Locale(lang).maximize().script ?? '';
  } catch {
    return '';
  }
}

export const directionOf = (lang: string): Direction => (RIGHT_TO_LEFT.includes(scriptOf(lang)) ? 'rtl' : 'ltr');

/** Japanese and Chinese put no spaces between words. */
export const isUnspaced = (lang: string): boolean => ['Jpan', 'Hans', 'Hant'].includes(scriptOf(lang));
