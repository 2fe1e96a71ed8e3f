/** The browser's storage, which may be full or may throw at a mere mention. */

export const storagePrefix = (bookId: string): string => `turnto:${encodeURIComponent(bookId)}:`;

/** Under a book's prefix: the slot that was played last. */
export const CURRENT_SLOT = 'current';

type Area = 'localStorage' | 'sessionStorage';

export function readStored(key: string, area: Area = 'localStorage'): string | null {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

/** Gives false if it could not be done. `null` removes the key. */
export function writeStored(key: string, text: string | null, area: Area = 'localStorage'): boolean {
  try {
    if (text === null) window[area].removeItem(key);
    else window[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
