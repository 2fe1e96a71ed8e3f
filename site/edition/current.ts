/** The book that Astro is rendering. */
import given from 'virtual:turnto/publication';
import type { Publication } from '../../schema/publication.ts';
import { DataFiles } from './data-files.ts';
import { Edition } from './edition.ts';
import { type Renderer, renderer } from './render.tsx';

export let edition: Edition;
export let dataFiles: DataFiles;
export let html: Renderer;

export function open(publication: Publication): void {
  edition = new Edition(publication);
  dataFiles = new DataFiles(edition);
  html = renderer(edition);
}

if (given) open(given);
