/** What `turnto lsp` takes as its `initializationOptions`. */
export interface ServerOptions {
  /** The folders of the only books to serve. By default, every book that the editor opens. */
  books?: string[];
  /** The editor's command that opens the list of completions, which is then opened again inside new brackets. */
  suggestCommand?: string | undefined;
}

/** A request with a document and a position. The answer is null if the document is in no book. */
export const SECTION_AT = 'turnto/sectionAt';

export interface SectionAt {
  /** Its folder. */
  book: string;
  section?: string | undefined;
}
