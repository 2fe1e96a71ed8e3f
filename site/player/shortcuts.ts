import { useEffect } from 'preact/hooks';
import type { Session } from './session.ts';

/** A key presses whichever choice names it in `aria-keyshortcuts`. Keys go by position, so any layout will do. */
export function useShortcuts(session: Session): void {
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const typing = event.target instanceof HTMLInputElement && event.target.type !== 'checkbox';
      if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      if (!session.slots.settings.shortcuts || document.querySelector('dialog[open]')) return;
      const key = /^(?:Key|Digit|Numpad)(\w)$/.exec(event.code)?.[1];
      const choice = key && document.querySelector<HTMLElement>(`.choices [aria-keyshortcuts="${key}"]`);
      if (!choice) return;
      event.preventDefault();
      choice.click();
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, [session]);
}
