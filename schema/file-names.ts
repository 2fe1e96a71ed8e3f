/** Windows keeps these names for devices, in any letter case and whatever follows a dot: `con.1.html` is the console. */
export const isDeviceName = (name: string): boolean =>
  /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)/i.test(name);

/** Static hosts send this page for any address that they have no file for. */
export const NOT_FOUND_PAGE = '404.html';

/** What Windows and macOS compare. Two names that give the same are one file there, and two on Linux. */
export const folded = (name: string): string => name.normalize('NFC').toLowerCase();

/** A path, with `/` between folders, that Windows can store and that no host hides. */
export const portablePath = (path: string): string =>
  path
    .split('/')
    .map((name) => (isDeviceName(name) || name.startsWith('.') ? `file-${name}` : name))
    .join('/');
