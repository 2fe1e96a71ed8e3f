import type { Publication } from '../../schema/publication.ts';
import { DataFiles } from './data-files.ts';
import { Edition } from './edition.ts';
import { type Renderer, renderer } from './render.tsx';

/** What every page and component finds in `Astro.locals`. */
export interface BookLocals {
  edition: Edition;
  dataFiles: DataFiles;
  html: Renderer;
}

export function localsOf(publication: Publication): BookLocals {
  const edition = new Edition(publication);
  return { edition, dataFiles: new DataFiles(edition), html: renderer(edition) };
}
