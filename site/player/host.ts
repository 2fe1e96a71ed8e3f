/** What the place where the book is played means for a saved game, and for a link. */

/** In a frame of another site's page, as on itch.io. */
function isEmbedded(): boolean {
  try {
    return !top?.location.href;
  } catch {
    return true;
  }
}

/** Safari, and every browser on an iPhone. Nothing but the name tells how long storage lasts. */
const isWebKit = (): boolean => /^(?!.*Chrome\/).*AppleWebKit/.test(navigator.userAgent);

/** There is no `navigator.storage` over plain http. */
export const askToPersist = async (): Promise<boolean> => navigator.storage?.persist().catch(() => false);

/** How long storage lasts, if not for good. WebKit grants a request, or not, without asking the player. */
export async function storageLife(): Promise<'visit' | 'week' | undefined> {
  if (!isWebKit()) return undefined;
  if (isEmbedded()) return 'visit';
  return (await askToPersist()) ? undefined : 'week';
}

/** There is none where the address is on a disk, or is that of one upload: itch.io gives each a number of its own. */
export const seedLink = (seed: string): string | undefined =>
  isEmbedded() || /^file:|\/html\/\d[\d-]*\//.test(location.href)
    ? undefined
    : new URL(`play.html?seed=${encodeURIComponent(seed)}`, location.href).href;
