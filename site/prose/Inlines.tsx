import type { ComponentChild, ComponentChildren } from 'preact';
import { useContext } from 'preact/hooks';
import { portablePath } from '../../schema/file-names.ts';
import type { Inline } from '../../schema/prose.ts';
import { IMAGE_FOLDER, imagePath, isRemote } from '../../schema/publication.ts';
import { Prose, type ProseSetting } from './context.ts';

/** The compiler has checked a book's addresses, but a saved game's journal may come from anyone. */
function isSafe(href: string): boolean {
  try {
    return ['http:', 'https:', 'mailto:'].includes(new URL(href, 'https://relative.invalid/').protocol);
  } catch {
    return false;
  }
}

const outward = (href: string, text: ComponentChildren, title?: string): ComponentChild =>
  isSafe(href) ? (
    <a href={href} title={title} rel="noreferrer">
      {text}
    </a>
  ) : (
    text
  );

/** An image on another host becomes a link, because the site asks nothing of any host but its own. */
export function Picture({ src, alt, title }: { src: string; alt: string; title?: string }): ComponentChild {
  if (isRemote(src)) return outward(src, alt || src);
  const path = portablePath(imagePath(src)).split('/').map(encodeURIComponent).join('/');
  return <img src={`${IMAGE_FOLDER}/${path}`} alt={alt} title={title} />;
}

function draw(node: Inline, setting: ProseSetting): ComponentChild {
  if (typeof node === 'string') return node;
  const inner = 'children' in node ? node.children.map((child) => draw(child, setting)) : [];
  switch (node.type) {
    case 'em':
      return <em>{inner}</em>;
    case 'strong':
      return <strong>{inner}</strong>;
    case 'struck':
      return <s>{inner}</s>;
    case 'ruby':
      return (
        <ruby>
          {inner}
          <rt>{node.reading}</rt>
        </ruby>
      );
    case 'effect':
    case 'condition':
      return <span class={node.type}>{inner}</span>;
    case 'code':
      return <code>{node.text}</code>;
    case 'break':
      return <br />;
    case 'url':
      return outward(node.href, inner, node.title);
    case 'image':
      return <Picture {...node} />;
    case 'ref': {
      const link = setting.link(node);
      const Tag = link ? 'a' : 'span';
      return (
        <Tag class={inner.length > 0 ? node.kind : `${node.kind} ref`} {...link}>
          {inner.length > 0 ? inner : node.name}
        </Tag>
      );
    }
    case 'table-ref': {
      const link = setting.table(node.to) && setting.openTable(node.to);
      return link ? (
        <a class="see" {...link}>
          {inner}
        </a>
      ) : (
        inner
      );
    }
    default:
      return '…';
  }
}

export function Inlines({ text }: { text: Inline[] }): ComponentChild {
  const setting = useContext(Prose);
  return text.map((node) => draw(node, setting));
}
