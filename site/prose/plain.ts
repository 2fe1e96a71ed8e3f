import { plainText } from '../../engine/words.ts';
import type { Block, Case, Inline } from '../../schema/prose.ts';

const rowLine = (cells: Inline[][]): string => cells.map(plainText).join(' · ');
const caseLines = ({ label, body }: Case): string[] => [plainText(label), ...body.flatMap(blockLines)];

/** A block as plain text, for searching and for the journal. */
export function blockLines(block: Block): string[] {
  switch (block.type) {
    case 'list':
      return block.items.flat().flatMap(blockLines);
    case 'quote':
      return block.children.flatMap(blockLines);
    case 'preformatted':
      return [block.text];
    case 'grid':
      return [block.grid.head, ...block.grid.rows].map(rowLine);
    case 'cases':
      return [plainText(block.lead), ...block.cases.flatMap(caseLines)];
    case 'branches':
      return block.branches.flatMap(caseLines);
    default:
      return 'children' in block ? [plainText(block.children)] : [];
  }
}

export const headingText = ({ number, title }: { number?: string; title: string }): string =>
  [number, title].filter(Boolean).join(' ');
