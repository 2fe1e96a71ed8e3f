/** A book's source files, by their paths within it, with `/` between folders. */
export type BookFiles = Record<string, string>;

export const naturalOrder = new Intl.Collator('en', { numeric: true }).compare;

/** Which of the files in a book's folder are its source. Letter case never matters, since to Windows it does not. */
export const LAYOUT = {
  book: /^book\.ya?ml$/i,
  map: /^map\.ya?ml$/i,
  numbers: /^numbers\.ya?ml$/i,
  sections: /^sections\/.*\.(md|markdown)$/is,
  tables: /^tables\/.*\.ya?ml$/is,
  locales: /^locales\/[^/]*\.ftl$/i,
  scenarios: /^scenarios\/.*\.ya?ml$/is,
};

export const SOURCE_FOLDER = /^(sections|tables|scenarios|locales)$/i;

export const isSource = (path: string): boolean => Object.values(LAYOUT).some((pattern) => pattern.test(path));

/** What editors and operating systems leave beside a file. */
export const isJunk = (name: string): boolean =>
  /^(\.[_#~]|~\$|#.*#$)|~$|^\.(?!.*\.(md|markdown|ya?ml)$)|\.(bak|orig|old|tmp|swp)$|^__MACOSX$/i.test(name);

const BACKUP_MARK = /^[.~]|(~|\.(bak|orig|old|tmp|swp)|_(BACKUP|BASE|LOCAL|REMOTE)_\d+)(?=\.\w+$)/i;

/** For a name such as `story.old.md`, the name of the file that it would be a backup of. */
export const originalOf = (name: string): string | undefined =>
  BACKUP_MARK.test(name) ? name.replace(BACKUP_MARK, '') : undefined;

/** For a file that was surely meant as part of the book, what to do so that it is. */
export function adviceOnStray(path: string): string | undefined {
  if (/^tables\/.*\.(csv|tsv)$/i.test(path)) return `Convert it with "turnto import", then move it out of tables/.`;
  if (/\.(md|ya?ml|ftl)\.txt$/i.test(path) && isSource(path.slice(0, -4)))
    return 'Take ".txt" off the end of its name.';
  if (/^tables\/.*\.(md|markdown|txt|json|xlsx?|ods)$/i.test(path) && !/\/readme\./i.test(path))
    return 'A table is a YAML file. Convert it with "turnto import", or move it out of tables/.';
  if (/^sections\/.*\.ya?ml$/i.test(path)) return 'Move it to tables/ if it is a table, or else out of sections/.';
  return /^sections\/(.*\.(txt|text|rtf|docx?|odt|pages|mdx|mdown|mkdn?|md\s+)|(.*\/)?[^./]+)$/i.test(path)
    ? 'Save it as plain text with a name that ends in ".md", or move it out of sections/.'
    : undefined;
}
