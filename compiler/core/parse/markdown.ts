import type { Root } from 'mdast';
import type { Directives } from './directive.ts';
import { parseFullLine, parseFullMarkdown } from './full-markdown.ts';
import { parsePlainLine, parsePlainMarkdown } from './plain-markdown.ts';

export const parseMarkdown = (text: string, keys?: string[], directives?: Directives): Root =>
  parsePlainMarkdown(text, directives) ?? parseFullMarkdown(text, keys, directives);

/** For a value in YAML or an attribute, where "1. " does not start a list. */
export const parseInlineMarkdown = (text: string, keys?: string[], directives?: Directives): Root =>
  parsePlainLine(text, directives) ?? parseFullLine(text, keys, directives);
