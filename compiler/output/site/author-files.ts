import { readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { BuildFailure, Plugin } from 'esbuild';
import { walk } from '../../../engine/walk.ts';
import { portablePath } from '../../../schema/file-names.ts';
import type { Graph } from '../../../schema/graph.ts';
import { HANDOUT_FOLDER, IMAGE_FOLDER, IMAGE_TYPES, imagePath, isRemote } from '../../../schema/publication.ts';
import { Failure } from '../../host/failure.ts';
import { fileInBook } from '../../host/inside.ts';
import { bundle } from './bundle.ts';
import type { SiteFiles } from './files.ts';

const FONT_TYPES = ['woff2', 'woff', 'ttf', 'otf'];

const hasType = (path: string, types: string[]): boolean => types.includes(path.split('.').pop()?.toLowerCase() ?? '');

function filesIn(piece: unknown): { images: Set<string>; handouts: Set<string> } {
  const [images, handouts] = [new Set<string>(), new Set<string>()];
  walk(piece, (node) => {
    if (node.type === 'image' && node.src) images.add(node.src);
    if (node.type === 'url' && node.file) handouts.add(node.file);
  });
  return { images, handouts };
}

/** Copies the cover, and every file that the text shows or links to. One run reports all that cannot be copied. */
export function copyAttachments(graph: Graph, folder: string, files: SiteFiles): void {
  const { cover } = graph.book;
  const holders: [place: string, content: unknown][] = [
    ['book.yaml', [graph.book, cover && { type: 'image', src: cover.image }]],
    ...graph.parts.map((part): [string, unknown] => [part.title || 'The opening text', part]),
    ...graph.sections.map((section): [string, unknown] => [`${section.file}:${section.line}`, section]),
    ...graph.tables.map((table): [string, unknown] => [table.file, table]),
  ];
  const faults: string[] = [];
  for (const [place, content] of holders) {
    const { images, handouts } = filesIn(content);
    for (const path of handouts) {
      const found = fileInBook(folder, path);
      if ('fault' in found) faults.push(`${place}: The file "${path}" ${found.fault}.`);
      else files.set(`${HANDOUT_FOLDER}/${portablePath(path)}`, readFileSync(found.path));
    }
    for (const src of images) {
      if (isRemote(src)) continue;
      const path = imagePath(src);
      const found = fileInBook(folder, path);
      if ('fault' in found) faults.push(`${place}: The image "${src}" ${found.fault}.`);
      else if (![path, found.path].every((name) => hasType(name, IMAGE_TYPES)))
        faults.push(`${place}: "${src}" is not an image. Use one of: ${IMAGE_TYPES.join(', ')}.`);
      else files.set(`${IMAGE_FOLDER}/${portablePath(path)}`, readFileSync(found.path));
    }
  }
  if (faults.length > 0) throw new Failure(faults.join('\n'));
}

/** Lets a stylesheet reach only the styles, images and fonts in the book's own folder. */
const confinedTo = (folder: string): Plugin => ({
  name: 'book',
  setup(build) {
    build.onResolve({ filter: /./ }, ({ path, importer, kind }) => {
      if (/^(data:|#)/.test(path)) return { external: true };
      const refuse = (fault: string): { errors: { text: string }[] } => ({ errors: [{ text: `"${path}" ${fault}.` }] });
      if (isRemote(path)) return refuse("is on another host. Put a copy in the book's folder");
      const name = join(kind === 'entry-point' ? '' : dirname(importer), path.replace(/[?#].*/, ''));
      const found = fileInBook(folder, name);
      if ('fault' in found) return refuse(found.fault);
      const types = kind === 'url-token' ? [...IMAGE_TYPES, ...FONT_TYPES] : ['css'];
      if (!hasType(found.path, types)) return refuse(`must be one of: ${types.join(', ')}`);
      return { path: relative(folder, join(folder, name)), namespace: 'book', pluginData: found.path };
    });
    build.onLoad({ filter: /./, namespace: 'book' }, ({ pluginData }) => ({
      contents: readFileSync(pluginData),
      loader: hasType(pluginData, ['css']) ? 'css' : 'file',
    }));
  },
});

/** Gives the path of the author's stylesheet within the site. */
export async function bundleStylesheet(stylesheet: string, folder: string, files: SiteFiles): Promise<string> {
  try {
    // With its digest first, no name of the author's is hidden by a host, or reserved by Windows.
    return await bundle(
      { entryPoints: { book: stylesheet }, assetNames: '[hash]-[name]', plugins: [confinedTo(folder)] },
      files,
    );
  } catch (error) {
    const faults = (error as BuildFailure).errors?.map(
      ({ location, text }) =>
        `${location ? `${location.file.replace(/^book:/, '')}:${location.line}` : 'book.yaml'}: ${text}`,
    );
    throw faults ? new Failure(faults.join('\n')) : error;
  }
}
