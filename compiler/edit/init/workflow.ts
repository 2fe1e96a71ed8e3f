import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { parseDocument } from 'yaml';
import { slugOf } from '../../core/parse/split.ts';
import { freeName, isTaken } from '../../host/write/new-files.ts';

export const WORKFLOW = '.github/workflows/book.yml';

const UPLOAD = /actions\/upload-pages-artifact@/;

function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder));
}

const workflowsIn = (folder: string): Map<string, string> =>
  new Map(
    (existsSync(folder) ? readdirSync(folder) : [])
      .filter((name) => /\.ya?ml$/.test(name))
      .map((name) => [join(folder, name), readFileSync(join(folder, name), 'utf8')]),
  );

export interface PlacedWorkflow {
  /** From the book's folder. */
  path: string;
  text: string;
  note?: string;
}

const slashed = (path: string): string => path.replaceAll('\\', '/');

/** GitHub reads only the workflows at the top of a repository. For a book further down, it goes there and steps in. */
export function placeWorkflow(folder: string, template: string): PlacedWorkflow {
  const book = resolve(folder);
  const root = repositoryOf(book) ?? book;
  if (root === book) return { path: WORKFLOW, text: template };

  const within = slashed(relative(root, book));
  const home = join(root, dirname(WORKFLOW));
  const others = workflowsIn(home);
  const isOurs = (file: string): boolean =>
    parseDocument(others.get(file) ?? '').getIn(['jobs', 'check', 'defaults', 'run', 'working-directory']) === within;
  const stem = `book-${slugOf(within.replaceAll('/', ' '))}`;
  const file = freeName(
    (count) => join(home, `${stem}${count}.yml`),
    (name) => isTaken(name) && !isOurs(name),
  );
  const path = slashed(relative(book, file));
  if (isTaken(file)) return { path, text: template };

  // A repository has one site, and publishing replaces all of it.
  const publisher = [...others].find(([, text]) => /actions\/deploy-pages@|gh-pages/.test(text))?.[0];
  const workflow = parseDocument(
    publisher ? template.replace(/^(#.*\n)+/, '# Checks every pull request and push.\n') : template,
  );
  const steps: { uses?: string }[] = workflow.toJS().jobs.check.steps;
  const upload = ['jobs', 'check', 'steps', steps.findIndex(({ uses = '' }) => UPLOAD.test(uses))];
  workflow.set('name', `Book in ${within}`);
  workflow.setIn(['jobs', 'check', 'defaults', 'run', 'working-directory'], within);
  workflow.setIn([...upload, 'with', 'path'], `${within}/_site`);
  if (publisher) for (const part of [upload, ['jobs', 'publish']]) workflow.deleteIn(part);
  const note = [
    `The book is inside the git repository ${root}, so its workflow is at the top of that, where GitHub looks.`,
    ...(publisher
      ? [`It only checks the book, because ${relative(root, publisher)} already publishes the repository's one site.`]
      : []),
    'To give the book a repository of its own instead, delete that workflow, and in the book run "git init" and then "npx turnto init --no-story .".',
  ].join('\n');
  return { path, text: workflow.toString({ lineWidth: 0, flowCollectionPadding: false }), note };
}
