import { join } from 'node:path';
import { type CompileDocArgs, NodeCompiler, type NodeTypstDocument } from '@myriaddreamin/typst-ts-node-compiler';
import { Failure } from '../../host/failure.ts';
import { PACKAGE_ROOT } from '../../host/package.ts';
import { ownFaces } from './fonts.ts';
import type { Manuscript } from './manuscript.ts';
import type { PictureFile } from './pictures.ts';

const TEMPLATES = join(PACKAGE_ROOT, 'compiler', 'output', 'booklet', 'templates');

interface Layout {
  document: NodeTypstDocument | null;
  /** Errors and warnings, one to a line. */
  faults: string;
}

/** Characters that no font has. The caller knows where in the book they are. */
export class MissingGlyphs extends Error {
  constructor(readonly texts: string[]) {
    super(texts.join(' '));
  }
}

/** Typst writes a string in its errors as Rust does, and this one has been through that twice. */
const unescaped = (text: string): string =>
  text.replace(/\\+u\{([\da-f]+)\}/gi, (_, code: string) => String.fromCodePoint(Number.parseInt(code, 16)));

/**
 * Typst's binding has no switch for the machine's fonts, and prefers them to those that are built in. It finds them, as
 * it starts, by these settings: the first on Linux, the next two on Windows, and the last on macOS.
 */
const NO_MACHINE_FONTS = {
  FONTCONFIG_FILE: join(TEMPLATES, 'no-fonts.conf'),
  SYSTEMROOT: TEMPLATES,
  USERPROFILE: TEMPLATES,
  HOME: TEMPLATES,
};

function startTypst(fontBlobs: Buffer[]): NodeCompiler {
  const before = Object.keys(NO_MACHINE_FONTS).map((name) => [name, process.env[name]] as const);
  Object.assign(process.env, NO_MACHINE_FONTS);
  try {
    return NodeCompiler.create({ workspace: TEMPLATES, fontArgs: [{ fontBlobs }] });
  } finally {
    for (const [name, value] of before) {
      if (value === undefined) delete process.env[name];
      else process.env[name] = value;
    }
  }
}

/** Typst, shut in the templates' folder: the book reaches it only as JSON and as pictures held in memory. */
export class Typesetter {
  private readonly typst: NodeCompiler;

  constructor(extraFaces: Buffer[]) {
    this.typst = startTypst([...ownFaces(), ...extraFaces]);
  }

  /** Typst drops words such as "Light" from a family's name. This is the name that it knows, if any. */
  knownAs(family: string): string | undefined {
    const words = family.split(/[ -]/);
    const names = [family, ...words.map((_, dropped) => words.slice(0, words.length - dropped).join(' '))];
    return names.find((name) => !this.faults('#text(font: sys.inputs.name)[a]', { name }));
  }

  set(manuscript: Manuscript, pictures: PictureFile[]): { pdf: Buffer; pages: number } {
    for (const { path, bytes } of pictures) this.typst.mapShadow(join(TEMPLATES, path), bytes);
    try {
      const document = this.layOut(manuscript);
      // PDF/UA makes a missing glyph an error, where a plain PDF would print an empty box.
      return { pdf: this.typst.pdf(document, { pdfStandard: 'ua-1' }), pages: document.numOfPages };
    } catch (error) {
      throw this.explained(error as Error, pictures);
    } finally {
      this.typst.evictCache(0);
    }
  }

  /**
   * Filling in the page numbers moves lines, which can move pages. If that does not settle, every number is given
   * the room of the longest, and then nothing moves.
   */
  private layOut(manuscript: Manuscript): NodeTypstDocument {
    const book = JSON.stringify(manuscript);
    const { width, height, fontSize } = manuscript.page;
    const likelyPages = 4 + (book.length * fontSize ** 2) / (width * height * 2.5);
    const run = (digits: number, boxed: boolean): Layout => {
      const inputs = { book, digits: String(digits), ...(boxed ? { boxed: '' } : {}) };
      return this.compile({ mainFilePath: join(TEMPLATES, 'book.typ'), inputs });
    };
    let { document, faults } = run(String(Math.ceil(likelyPages)).length, false);
    if (document && faults.includes('did not converge')) {
      this.typst.evictCache(0);
      ({ document, faults } = run(String(Math.ceil(document.numOfPages * 1.1)).length, true));
    }
    // A warning counts too: with one, something is missing from the page.
    if (!document || faults) throw new Error(faults);
    return document;
  }

  private compile(source: CompileDocArgs): Layout {
    const compiled = this.typst.compile(source);
    const document = compiled.result;
    // takeDiagnostics leaves out the warnings.
    const found = document ? compiled.takeWarnings() : compiled.takeError();
    const faults = (found?.shortDiagnostics ?? []) as { message: string }[];
    return { document, faults: faults.map(({ message }) => message).join('\n') };
  }

  private faults(source: string, inputs: Record<string, string>): string {
    const { document, faults } = this.compile({ mainFileContent: source, inputs });
    try {
      if (!faults && document) this.typst.pdf(document);
    } catch {
      return 'its data is damaged';
    }
    return faults;
  }

  private explained({ message }: Error, pictures: PictureFile[]): Error {
    const missing = [...message.matchAll(/the text `\\"(.+?)\\"` could not be displayed/g)];
    if (missing.length > 0) return new MissingGlyphs([...new Set(missing.map(([, text = '']) => unescaped(text)))]);
    for (const { path, origin } of pictures) {
      const fault = this.faults('#image(sys.inputs.path)', { path });
      if (fault) {
        const hint = 'Open it in a picture editor and save it again, as one file that links to no other.';
        return new Failure(`${origin} cannot be printed: ${fault.replaceAll(TEMPLATES, '')}.\n${hint}`);
      }
    }
    return new Failure(`The booklet could not be typeset: ${message}`);
  }
}
