export const SAVE_AS_UTF8 = 'Save it again as plain text, with the encoding UTF-8.';

/** The same words have the same characters, whichever system saved them. */
export const normalised = (text: string): string =>
  text
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .normalize('NFC');
