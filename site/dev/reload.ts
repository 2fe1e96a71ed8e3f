import { PREVIEW_PATHS } from '../../schema/preview.ts';

/** Hears which edition the book is, now and after each save. A hidden tab lets go, since browsers allow a host only six connections. */
export function followEdits(heard: (edition: string) => void): void {
  let events: EventSource | undefined;
  const follow = (): void => {
    events?.close();
    if (document.hidden) return;
    events = new EventSource(PREVIEW_PATHS.events);
    events.onmessage = ({ data }) => heard(data);
  };
  document.addEventListener('visibilitychange', follow);
  follow();
}
