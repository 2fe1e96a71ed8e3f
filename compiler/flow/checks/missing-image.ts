import { fileInBook } from '../../read/inside.ts';
import type { Flow } from '../flow.ts';

export function checkImages(flow: Flow): void {
  const { images, folder } = flow.book;
  if (folder === undefined) return;
  for (const { src, span } of images) {
    if (/^https?:/i.test(src)) continue;
    const found = src.includes('\0') ? { fault: 'is not a file' } : fileInBook(folder, src);
    if ('fault' in found)
      flow.report(
        'missing-image',
        span,
        `The image "${src}" ${found.fault}.`,
        'Give its path from the folder that holds book.yaml, as in images/ford.png.',
      );
  }
}
