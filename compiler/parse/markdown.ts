import type { Root } from 'mdast';
import { parseFullLine, parseFullMarkdown } from './full-markdown.ts';
import { parsePlainLine, parsePlainMarkdown } from './plain-markdown.ts';

export const parseMarkdown = (text: string): Root => parsePlainMarkdown(text) ?? parseFullMarkdown(text);

/** For a value in YAML or an attribute, where "1. " does not start a list. */
export const parseInlineMarkdown = (text: string): Root => parsePlainLine(text) ?? parseFullLine(text);
