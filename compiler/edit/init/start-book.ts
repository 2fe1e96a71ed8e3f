import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { holdsBook } from '../../host/book-files.ts';
import { Failure, Misuse } from '../../host/failure.ts';
import { additions, isTaken, type NewFiles, requireFolderOrNothing } from '../../host/write/new-files.ts';
import { replaceFiles } from '../../host/write/replace-files.ts';
import { withId } from './new-id.ts';
import { ownTarball } from './own-tarball.ts';
import { type Starter, starter, template } from './templates.ts';
import { placeWorkflow, WORKFLOW } from './workflow.ts';

export interface StartOptions {
  /** Without the story, only what an existing book needs in order to be installed and published. */
  story: boolean;
  /** The folder in templates/ that the story comes from. */
  template?: Starter;
  /** The book's language, as a tag. */
  lang?: string;
  /** A git URL or a tarball to install turnto from. */
  pin?: string;
}

interface Manifest {
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

const isRemote = (pin: string): boolean => /^(git(\+\w+)?:|git@|github:|gitlab:|bitbucket:|https?:)/.test(pin);

function readManifest(file: string): Manifest | undefined {
  if (!existsSync(file)) return undefined;
  try {
    return { ...JSON.parse(readFileSync(file, 'utf8').trim()) };
  } catch {
    throw new Failure(`"${file}" is not valid JSON. Mend it or move it away. Nothing was written.`);
  }
}

/** What package.json should ask for. A tarball goes into the book, so that any copy of the book can install it. */
function pinned(pin: string | undefined, files: NewFiles): string {
  if (pin && isRemote(pin)) return pin.replace(/^(https?:.*\.git(#.*)?)$/, 'git+$1').replace(/^git@/, 'git+ssh://git@');
  if (pin && !(/\.(tgz|tar\.gz)$/.test(pin) && statSync(pin, { throwIfNoEntry: false })?.isFile())) {
    throw new Misuse(`"${pin}" is neither a git URL nor a .tgz file.`);
  }
  const { name, bytes } = pin ? { name: basename(pin), bytes: readFileSync(pin) } : ownTarball();
  files.set(`vendor/${name}`, bytes);
  return `file:vendor/${name}`;
}

export interface Started {
  written: string[];
  /** The project's files that were there already, and are left as they were. */
  kept: string[];
  note?: string;
}

export function startBook(folder: string, { story, template: kind = 'story', lang, pin }: StartOptions): Started {
  requireFolderOrNothing(folder);
  if (story && holdsBook(folder)) {
    throw new Failure(
      `There is a book in "${folder}" already, and nothing was written. To add only the workflow and the editor's settings, add --no-story.`,
    );
  }
  const book = story ? starter(kind, lang) : undefined;
  const manifestFile = join(folder, 'package.json');
  const found = readManifest(manifestFile);
  const group = found?.devDependencies?.turnto ? 'devDependencies' : 'dependencies';
  const present = found?.[group]?.turnto;
  const project = template('project');
  const workflow = placeWorkflow(folder, String(project.get(WORKFLOW)));
  project.delete(WORKFLOW);
  project.set(workflow.path, workflow.text);
  // A pin that reaches outside the book's folder would leave the workflow with nothing to install.
  const stays = !pin && present && (isRemote(present) || /^file:(?![/~]|\.\.|[a-z]:).*\.tgz$/i.test(present));
  const turnto = stays ? present : pinned(pin, project);
  const name =
    basename(resolve(folder))
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'book';
  const fresh = { name, private: true, scripts: { start: 'turnto dev', test: 'turnto check', build: 'turnto build' } };
  const manifest = `${JSON.stringify({ ...(found ?? fresh), [group]: { ...found?.[group], turnto } }, null, 2)}\n`;
  if (!found) project.set('package.json', manifest);

  const kept = [...project.keys()].filter((path) => isTaken(join(folder, path)));
  const files: NewFiles = new Map([...(book?.files ?? []), ...[...project].filter(([path]) => !kept.includes(path))]);
  if (story) files.set('book.yaml', withId(String(files.get('book.yaml')), name));
  const changes = additions(folder, files);
  const repinned = !!found && turnto !== present;
  if (repinned) changes.push([manifestFile, manifest]);
  replaceFiles(changes);
  return {
    written: [...files.keys(), ...(repinned ? ['package.json (only where it gets turnto from)'] : [])],
    kept,
    note: [book?.note, workflow.note].filter(Boolean).join('\n') || undefined,
  };
}
