import { type CompletionItem, type CompletionItemKind, InsertTextFormat, type Range } from 'vscode-languageserver';
import type { ServerOptions } from '../../../schema/editor.ts';

/** Something that could be typed next. */
export interface Offer {
  label: string;
  icon: CompletionItemKind;
  detail?: string | undefined;
  about?: string | undefined;
  /** What it is found by, and what is put in. Both are the label by default. */
  filter?: string;
  text?: string;
  /** In place of the text, for an editor that takes snippets. */
  snippet?: string | undefined;
  /** The lowest come first. Within a rank, they keep their order. */
  rank?: number;
}

export interface Abilities extends Pick<ServerOptions, 'suggestCommand'> {
  snippets: boolean;
}

export function itemsOf(offers: Offer[], range: Range, { snippets, suggestCommand }: Abilities): CompletionItem[] {
  const seen = new Set<string>();
  return offers
    .toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0))
    .filter(({ label }) => !seen.has(label) && seen.add(label))
    .map(({ label, icon, detail, about, filter = label, text = label, snippet }, index) => ({
      label,
      kind: icon,
      ...(detail && { detail, labelDetails: { description: detail } }),
      ...(about && { documentation: about }),
      filterText: filter,
      sortText: String(index).padStart(6, '0'),
      textEdit: { range, newText: (snippets && snippet) || text },
      ...(snippets && snippet && { insertTextFormat: InsertTextFormat.Snippet }),
      ...(suggestCommand && snippet?.includes('$1') && { command: { title: 'Suggest', command: suggestCommand } }),
    }));
}
