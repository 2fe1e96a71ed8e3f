/** Which of the files in a book's folder are its source. Letter case never matters, since to Windows it does not. */
export const LAYOUT = {
  book: /^book\.ya?ml$/i,
  map: /^map\.ya?ml$/i,
  numbers: /^numbers\.ya?ml$/i,
  sections: /^sections\/.*\.(md|markdown)$/is,
  tables: /^tables\/.*\.ya?ml$/is,
  scenarios: /^scenarios\/.*\.ya?ml$/is,
};

export const SOURCE_FOLDER = /^(sections|tables|scenarios)$/i;

export const isSource = (path: string): boolean => Object.values(LAYOUT).some((pattern) => pattern.test(path));

/** What editors, merge tools and operating systems leave beside a file. */
export const isLitter = (name: string): boolean =>
  /^[.~#]|~$|~\.\w+$|\.(bak|orig|old|tmp|swp)(\.\w+)?$|_(BACKUP|BASE|LOCAL|REMOTE)_\d+\.|^__MACOSX$/i.test(name);

/** For a file that was surely meant as part of the book, what to do so that it is. */
export function adviceOnStray(path: string): string | undefined {
  if (/^tables\/.*\.(csv|tsv)$/i.test(path)) return `Convert it with "turnto import", then move it out of tables/.`;
  if (/\.(md|ya?ml)\.txt$/i.test(path) && isSource(path.slice(0, -4))) return 'Take ".txt" off the end of its name.';
  return /^sections\/.*\.(txt|rtf|docx?|odt)$/i.test(path)
    ? 'Save it as plain text with a name that ends in ".md", or move it out of sections/.'
    : undefined;
}
