import type { JSX } from 'preact';

/** A diagnostic. Its marker is indented by the quoted text itself, unseen, since no font gives every letter one width. */
export function Report({ text }: { text: string }): JSX.Element {
  const lines = text.split('\n');
  const drawn = lines.map((line, at) => {
    const [, gutter, indent = '', marker = ''] = /^( +\| )( *)(\^+)$/.exec(line) ?? [];
    if (!gutter) return `${line}\n`;
    const quoted = lines[at - 1]?.slice(gutter.length, gutter.length + indent.length);
    return [gutter, <span class="indent">{quoted}</span>, <span class="marker">{marker}</span>, '\n'];
  });
  return <pre>{drawn}</pre>;
}
