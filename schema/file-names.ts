/** Windows keeps these names for devices, in any letter case and whatever follows a dot: `con.1.html` is the console. */
export const isDeviceName = (name: string): boolean =>
  /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)/i.test(name);

/** Static hosts send this page for any address that they have no file for. */
export const NOT_FOUND_PAGE = '404.html';
