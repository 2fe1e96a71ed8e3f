import type { BookFile } from '../../../../schema/generated/book.ts';
import { SHARED_WORDS, WORDS } from '../../../../schema/generated/words.ts';
import type { BookInfo } from '../../../../schema/graph.ts';
import type { Diagnostics } from '../../diagnostics/diagnostics.ts';
import { didYouMean } from '../../diagnostics/suggest.ts';
import type { Yaml } from '../../parse/yaml.ts';
import { checkNamedFile, resolvePicture } from './attachments.ts';
import type { Symbols } from './symbols.ts';

const USUAL_WORDS = new Map(
  Object.entries(WORDS).map(([name, word]) => [name, typeof word === 'string' ? word : word.other]),
);

const blanksIn = (text: string): string[] => text.match(/\{\w+\}/g) ?? [];

function checkWord(name: string, word: Yaml, diagnostics: Diagnostics): void {
  const usual = USUAL_WORDS.get(name);
  if (usual === undefined) {
    const hint = didYouMean(name, USUAL_WORDS.keys(), "They are listed in turnto's locales/en.ftl.");
    diagnostics.report('schema', word.keySpan, `The interface has no word "${name}".`, hint);
    return;
  }
  if (SHARED_WORDS.includes(name)) {
    const hint = 'Put it in the book\'s own language file: "turnto translate" writes one.';
    diagnostics.report(
      'schema',
      word.keySpan,
      `"${name}" is used in the text too, so it cannot be set for the site alone.`,
      hint,
    );
    return;
  }
  const stray = blanksIn(word.text).find((blank) => !usual.includes(blank));
  if (stray)
    diagnostics.report('schema', word.span, `There is nothing to put in ${stray}.`, `In English this is "${usual}".`);
}

/** What book.yaml says of the book's cover and its site. */
export function siteSettings(file: Yaml<BookFile> | undefined, symbols: Symbols): Pick<BookInfo, 'cover' | 'site'> {
  const [cover, site] = [file?.get('cover'), file?.get('site')];
  for (const [name, word] of site?.get('words')?.entries() ?? []) checkWord(name, word, symbols.diagnostics);
  const stylesheet = site?.get('stylesheet');
  if (stylesheet) checkNamedFile(stylesheet, symbols);
  const image = cover?.get('image');
  const picture = image && { image: resolvePicture(image.text, image.span, symbols) };
  return { ...(cover && picture && { cover: { ...cover.value, ...picture } }), ...(site && { site: site.value }) };
}
