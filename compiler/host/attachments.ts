import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { imageSize } from 'image-size';
import { folded } from '../../schema/file-names.ts';
import { IMAGE_TYPES } from '../../schema/publication.ts';
import type { Attachments } from '../core/semantics/names/attachments.ts';
import { fileInBook } from './inside.ts';

const MOST_FILES = 50_000;

/** Every file that could be the author's own, the shallowest first. A built site holds only copies. */
function filesIn(root: string): string[] {
  const files: string[] = [];
  const folders = [''];
  for (const folder of folders) {
    const entries = attempt(() => readdirSync(join(root, folder), { withFileTypes: true })) ?? [];
    if (files.length > MOST_FILES || (folder && entries.some(({ name }) => name === 'play.html'))) continue;
    for (const entry of entries.filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')) {
      if (entry.isDirectory()) folders.push(`${folder}${entry.name}/`);
      else files.push(folder + entry.name);
    }
  }
  return files;
}

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function attachmentsIn(folder: string): Attachments {
  let files: string[] | undefined;
  const pictures = new Map<string, boolean>();
  return {
    faultOf(path) {
      const found = attempt(() => fileInBook(folder, path)) ?? { fault: 'cannot be read' };
      return 'fault' in found ? found.fault : undefined;
    },
    endingIn(name) {
      files ??= filesIn(folder);
      return files.filter((path) => folded(`/${path}`).endsWith(folded(`/${name}`)));
    },
    holdsPicture(path) {
      if (!pictures.has(path)) {
        const found = fileInBook(folder, path);
        const bytes = ('path' in found && attempt(() => readFileSync(found.path))) || Buffer.alloc(0);
        // An SVG need not give its size.
        const type = /\.svg$/i.test(path) ? bytes.includes('<svg') && 'svg' : attempt(() => imageSize(bytes).type);
        pictures.set(path, !!type && IMAGE_TYPES.includes(type));
      }
      return pictures.get(path) === true;
    },
  };
}
