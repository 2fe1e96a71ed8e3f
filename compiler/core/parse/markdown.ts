import type { Root } from 'mdast';
import { parseFullLine, parseFullMarkdown } from './full-markdown.ts';
import { parsePlainLine, parsePlainMarkdown } from './plain-markdown.ts';

export const parseMarkdown = (text: string, keys?: string[]): Root =>
  parsePlainMarkdown(text) ?? parseFullMarkdown(text, keys);

/** For a value in YAML or an attribute, where "1. " does not start a list. */
export const parseInlineMarkdown = (text: string, keys?: string[]): Root =>
  parsePlainLine(text) ?? parseFullLine(text, keys);
