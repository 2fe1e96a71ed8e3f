const STYLES = /<(?:\w+:)?style\b[\s\S]*?<\/|\sstyle\s*=\s*(?:"[^"]*"|'[^']*')/g;
/** The start of a declaration that names fonts, with its value beside it. */
const DECLARATION = /(?<![\w.#-])(?=font(?:-family)?\s*:((?:&\w+;|[^;}])*))/g;
const ATTRIBUTE = /(\sfont-family\s*=\s*)("[^"]*"|'[^']*')/g;

/** The picture, with every list of fonts in it overruled by the family that `choose` gives for that list. */
export function withFamilies(svg: Buffer, choose: (list: string) => string): Buffer {
  if (!svg.includes('font')) return svg;
  const text = svg
    .toString()
    .replace(ATTRIBUTE, (_, name: string, list: string) => `${name}"${choose(list)}"`)
    .replace(STYLES, (style) =>
      style.replace(DECLARATION, (_, list: string) => `font-family:${choose(list)} !important;`),
    );
  return Buffer.from(text);
}

/** All the characters in the picture, with those that are written by number. */
export const lettersIn = (svg: Buffer): string =>
  svg
    .toString()
    .replace(/&#(x[\da-f]{1,5}|\d{1,6});/gi, (_, code: string) => String.fromCodePoint(Number(`0${code}`)))
    .replace(/[\s\p{Cf}]/gu, '');
