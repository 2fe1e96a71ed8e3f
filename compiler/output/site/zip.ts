import { zipSync } from 'fflate';
import { Failure } from '../../host/failure.ts';
import { writeOutput } from '../../host/write/output-file.ts';
import { sealed } from '../../host/write/seal.ts';
import type { SiteFiles } from './files.ts';

/** The most files that itch.io takes in one zip. */
export const ZIP_FILE_LIMIT = 1000;

/** A fixed date makes the same book give the same bytes. */
const DATE = new Date(2000, 0, 1);

export function writeZip(files: SiteFiles, file: string): void {
  if (files.size > ZIP_FILE_LIMIT)
    throw new Failure(`The site needs ${files.size} files, and itch.io takes ${ZIP_FILE_LIMIT}. Use fewer images.`);
  writeOutput(file, 'zip', sealed(zipSync(Object.fromEntries(files), { mtime: DATE }), 'zip', 'zip'));
}
