import { spanOf } from '../diagnostics/source.ts';
import type { Directive } from './directive.ts';

const EXAMPLE = ':go[Crawlway]{secret add=20}';

/** The `add` of a secret that is reached by arithmetic. */
export function amountOf(use: Directive): { add?: number } {
  const typed = use.value('add');
  if (!typed) return {};
  const [, sign, digits] = /^\s*(?:\+|([-–—−]))?\s*(\d{1,15})\s*$/.exec(typed.text) ?? [];
  if (!use.has('secret')) use.fault('"add" is only for a secret link.', `Add the word "secret", as in ${EXAMPLE}`);
  else if (!Number(digits))
    use.fault('"add" takes a whole number other than 0.', 'Write add=20, or add=-20 to subtract.', spanOf(typed));
  else if (/^\s*\(/.test((use.value('to') ?? use.label).text))
    use.fault('A secret with "add" must name its section.', `For example: ${EXAMPLE}`);
  else return { add: Number(digits) * (sign ? -1 : 1) };
  return {};
}
