import type { Graph } from '../../../schema/graph.ts';
import { type Diagnostic, Diagnostics } from '../diagnostics/diagnostics.ts';
import { applyIgnores } from '../diagnostics/ignore.ts';
import { type Location, offsetAt } from '../diagnostics/source.ts';
import { Flow } from '../flow/flow.ts';
import { checkFlow } from '../flow/index.ts';
import { KeptFlow } from '../flow/kept-flow.ts';
import { placeFaults } from '../libraries/blame.ts';
import { usedGraph } from '../libraries/used.ts';
import { link } from '../link.ts';
import { lowerBook } from '../lower/book.ts';
import type { LoweredBook } from '../lower/lowered.ts';
import type { Attachments } from '../semantics/names/attachments.ts';
import { resolveBook } from '../semantics/names/book.ts';
import { CURSOR } from '../semantics/names/cursor.ts';
import type { Symbols } from '../semantics/names/symbols.ts';
import type { BookFiles } from '../source/layout.ts';
import { SourceFiles } from '../source/sources.ts';
import { KeptSections } from './kept-sections.ts';
import { type BookSymbol, SymbolIndex } from './symbol-index.ts';

export interface WorkspaceOptions {
  /** The files will not change, so nothing need be kept for an edit. */
  once?: boolean;
}

/** What the disk holds beside the book's text. */
export interface Disk {
  attachments?: Attachments | undefined;
  /** The faults that were found in reading the files. */
  faults?: Diagnostic[] | undefined;
}

/** The stages of one state of the files. Each runs when it is first needed. */
interface Stages {
  lowered: LoweredBook;
  checked(): Diagnostic[];
  linked(): LoweredBook;
  index(): SymbolIndex;
}

function lazy<Result>(work: () => Result): () => Result {
  let made: { result: Result } | undefined;
  return () => {
    made ??= { result: work() };
    return made.result;
  };
}

/** Its libraries' sections and tables are not counted. */
export const countsOf = ({ graph, symbols }: LoweredBook): { sections: number; tables: number } => ({
  sections: graph.sections.filter(({ library }) => !library).length,
  tables: graph.tables.filter(({ id }) => !symbols.scopes.isLibrarys(id)).length,
});

/** A book that is kept in memory as it is edited. Nothing is worked out until it is asked for, and then only what has changed. */
export class Workspace {
  private readonly files = new SourceFiles();
  private readonly kept: { sections: KeptSections; flow: KeptFlow } | undefined;
  private disk: Disk = {};
  private current: Stages | undefined;

  constructor(files: BookFiles = {}, { once = false }: WorkspaceOptions = {}) {
    this.files.setAll(files);
    this.kept = once ? undefined : { sections: new KeptSections(), flow: new KeptFlow() };
  }

  /** `file` is a path within the book. With no text, the file is removed. */
  setText(file: string, text: string | undefined): void {
    if (this.files.set(file, text)) this.current = undefined;
  }

  /** Takes the place of all the files. Those with the same text as before cost nothing. */
  setFiles(files: BookFiles): void {
    if (this.files.setAll(files)) this.current = undefined;
  }

  /** @internal */
  setDisk(disk: Disk): void {
    this.disk = disk;
    this.current = undefined;
  }

  diagnostics(): Diagnostic[] {
    return this.stages.checked();
  }

  /** Missing if the book has errors. */
  graph(): Graph | undefined {
    return this.diagnostics().some(({ severity }) => severity === 'error') ? undefined : this.stages.linked().graph;
  }

  /** What the name at this place stands for, and where else it is written. */
  symbolAt(place: Location): BookSymbol | undefined {
    const saved = this.files.saved(place.file);
    return saved && this.stages.index().at(place.file, offsetAt(saved, place));
  }

  /** How many the book has. */
  counts(): { sections: number; tables: number } {
    return countsOf(this.stages.lowered);
  }

  /**
   * All that is known of the book. Each stage reports what it finds and carries on, so this is whole even if the book has errors.
   * @internal
   */
  book(): LoweredBook {
    this.stages.checked();
    return this.stages.linked();
  }

  /**
   * The book before the flow checks and linking, which is enough to say what a name is.
   * @internal
   */
  lowered(): LoweredBook {
    return this.stages.lowered;
  }

  /** @internal */
  index(): SymbolIndex {
    return this.stages.index();
  }

  /** @internal */
  get sources(): Pick<SourceFiles, 'saved' | 'sort' | 'texts'> {
    return this.files;
  }

  /**
   * The names in the book as it would be with this text, which has `CURSOR` in it. Only that section is lowered, and
   * nothing is kept. `more` may go on to check what is no part of the book.
   * @internal
   */
  draft(file: string, text: string, more?: (book: LoweredBook) => void): Symbols {
    const saved = this.files.saved(file)?.text;
    this.setText(file, text);
    try {
      const diagnostics = new Diagnostics();
      const resolved = resolveBook(this.files.sort(diagnostics), diagnostics, this.disk.attachments);
      const sections = resolved.outline.sections.filter((section) => section.text.text.includes(CURSOR));
      const book = lowerBook({ ...resolved, outline: { ...resolved.outline, sections } });
      more?.(book);
      return book.symbols;
    } finally {
      this.setText(file, saved);
    }
  }

  private get stages(): Stages {
    this.current ??= this.compile();
    return this.current;
  }

  private compile(): Stages {
    const diagnostics = new Diagnostics();
    for (const fault of this.disk.faults ?? []) diagnostics.add(fault);
    const sources = this.files.sort(diagnostics);
    const resolved = resolveBook(sources, diagnostics, this.disk.attachments);
    const { kept } = this;
    if (kept && !kept.sections.update(resolved, this.files.settings)) kept.flow.forget();
    const lowered = lowerBook(resolved, kept?.sections.lower);
    const flow = lazy(() => new Flow(lowered, kept?.flow));
    return {
      lowered,
      index: lazy(() => new SymbolIndex(lowered)),
      checked: lazy(() => {
        checkFlow(flow());
        placeFaults(lowered);
        applyIgnores(sources, resolved.file, diagnostics);
        return diagnostics.all;
      }),
      linked: lazy(() => {
        const whole = { ...lowered, graph: link(lowered, flow) };
        return { ...whole, graph: usedGraph(whole), wholeGraph: whole.graph };
      }),
    };
  }
}
