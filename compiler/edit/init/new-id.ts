import { randomBytes } from 'node:crypto';
import { slugOf } from '../../core/parse/split.ts';

/** A new book.yaml, with an id that no other book has. Saves and the booklet are named for it, so it begins with `name`. */
export function withId(yaml: string, name: string): string {
  const words = [...slugOf(name)]
    .slice(0, 40)
    .join('')
    .replace(/^-+|-+$/g, '');
  const id = `${words || 'book'}-${randomBytes(3).toString('hex')}`;
  return yaml.replace(/^title:/m, `id: ${id} # readers' saved games are kept under this, so never change it\ntitle:`);
}
