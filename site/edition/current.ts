import publication from 'virtual:turnto/publication';
import { DataFiles } from './data-files.ts';
import { Edition } from './edition.ts';
import { renderer } from './render.tsx';

/** The book that Astro is rendering. */
export const edition = new Edition(publication);
export const dataFiles = new DataFiles(edition);
export const html = renderer(edition);
