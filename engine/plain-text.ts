import type { Inline } from '../schema/prose.ts';

export function plainText(text: Inline[]): string {
  return text
    .map((node) => {
      if (typeof node === 'string') return node;
      switch (node.type) {
        case 'code':
          return node.text;
        case 'break':
          return '\n';
        case 'image':
          return node.alt;
        case 'struck':
          return `~~${plainText(node.children)}~~`;
        case 'hole':
          return '…';
        case 'if':
          return `${plainText(node.yes)}|${plainText(node.no)}`;
        case 'vary':
          return node.parts.map(plainText).join('|');
        case 'ref':
          return node.children.length > 0 ? plainText(node.children) : node.name;
        default:
          return plainText(node.children);
      }
    })
    .join('');
}
