import type { Session } from './session.ts';

export function download({ library }: Session, name: string, extension: string, text: string): void {
  const link = document.createElement('a');
  link.download = `${`${library.book.graph.book.id} ${name}`.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').toLowerCase()}.${extension}`;
  link.href = URL.createObjectURL(
    new Blob([text], { type: extension === 'json' ? 'application/json' : 'text/plain;charset=utf-8' }),
  );
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Not among the extras, because it may be the only way to keep a game when nothing more can be fetched. */
export function exportGame(session: Session): void {
  const { name, play } = session;
  download(session, name, 'json', JSON.stringify({ ...play.save(), name }));
}
