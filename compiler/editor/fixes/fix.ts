import type { Edit } from '../../core/diagnostics/diagnostics.ts';
import { type Source, spanOf } from '../../core/diagnostics/source.ts';

export interface Fix {
  title: string;
  edits: Edit[];
}

export const insertion = (source: Source, at: number, text: string): Edit => ({ span: spanOf(source, at, at), text });
