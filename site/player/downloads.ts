import type { Session } from './session.ts';
import { parsed, type Slot } from './slots.ts';

export function download({ library }: Session, name: string, extension: string, text: string): void {
  const link = document.createElement('a');
  link.download = `${`${library.book.graph.book.id} ${name}`.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').toLowerCase()}.${extension}`;
  link.href = URL.createObjectURL(
    new Blob([text], { type: extension === 'json' ? 'application/json' : 'text/plain;charset=utf-8' }),
  );
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A slot that cannot be read is handed over just as it is. */
export function exportGame(session: Session, id: string): void {
  const text = session.slots.read(id);
  const { save, name = id } =
    id === session.id ? { save: session.play.save(), name: session.name } : (parsed<Slot>(text) ?? {});
  download(session, name, 'json', save ? JSON.stringify({ ...save, name }) : (text ?? ''));
}
