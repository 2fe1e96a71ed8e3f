import { PREVIEW_PATHS } from '../../schema/preview.ts';

/** Reloads when the book is no longer this edition. A hidden tab lets go, since browsers allow a host only six connections. */
export function followEdits(edition: string): void {
  let events: EventSource | undefined;
  const follow = (): void => {
    events?.close();
    if (document.hidden) return;
    events = new EventSource(PREVIEW_PATHS.events);
    events.onmessage = ({ data }) => data !== edition && location.reload();
  };
  document.addEventListener('visibilitychange', follow);
  follow();
}
