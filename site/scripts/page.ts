/** Runs on every page, before it is painted: the theme, the title page's "Continue", and the offline copy. */
import { CURRENT_SLOT, readStored, storedKeys, writeStored } from '../storage.ts';

const THEME = 'turnto-theme';
const root = document.documentElement;

root.classList.add('js');
const chosen = readStored(THEME);
if (chosen) root.dataset.theme = chosen;

addEventListener('click', ({ target }) => {
  if (!(target instanceof Element && target.closest('[data-theme-switch]'))) return;
  root.dataset.theme = getComputedStyle(root).colorScheme === 'dark' ? 'light' : 'dark';
  writeStored(THEME, root.dataset.theme);
});

addEventListener('pageshow', () => {
  const play = document.querySelector<HTMLElement>('[data-saves]');
  if (!play) return;
  // A book with no id may have been played here under another title.
  const here = `:edition:${new URL('.', location.href).pathname}`;
  const wasPlayed = play.dataset.unnamed && storedKeys().some((key) => key.endsWith(here));
  if (wasPlayed || readStored(play.dataset.saves + CURRENT_SLOT)) play.textContent = play.dataset.continue ?? '';
});

/** Long enough after loading that the reader's own requests have gone first. */
const OFFLINE_DELAY = 1000;

async function keepOffline(): Promise<void> {
  try {
    const workers = navigator.serviceWorker;
    // The worker names the folders of past uploads, whose copies it has cleared.
    workers.onmessage = async ({ data }) => {
      for (const old of await workers.getRegistrations()) if (data.includes?.(old.scope)) old.unregister();
    };
    await (await workers.register('offline.js')).update();
  } catch {
    // There are no service workers on file:// or plain http, or with storage blocked. The site works without.
  }
}

if (location.protocol !== 'file:') addEventListener('load', () => setTimeout(keepOffline, OFFLINE_DELAY));
