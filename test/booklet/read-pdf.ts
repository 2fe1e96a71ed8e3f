import { getDocumentProxy } from 'unpdf';

/** Without the spaces and hyphens that line breaks add and remove. */
export const squashed = (text) => text.normalize('NFKC').replace(/[\s\u00ad\u200b\u2060-]/g, '');

const PAGE_MARK = /p\.\s*(\d+)¶/g;

/** A page's text, apart from the running head and the folio. ¶ closes each run of text. */
async function readPage(page) {
  const { items } = await page.getTextContent({ includeMarkedContent: true });
  const open = [];
  const [runs, furniture] = [[], []];
  for (const item of items) {
    if (item.type?.startsWith('begin')) open.push(item.tag);
    else if (item.type) open.pop();
    else if (item.str.trim()) (open.includes('Artifact') ? furniture : runs).push(item);
  }
  const [, , width, height] = page.view;
  return {
    width,
    height,
    runs: runs.map(({ str, transform, width }) => ({ text: str, x: transform[4], y: transform[5], width })),
    raw: runs
      .map(({ str }) => `${str}¶`)
      .join('')
      .replace(/p\.¶/g, 'p.'),
    furniture: furniture.map(({ str }) => str).join(' '),
    links: (await page.getAnnotations()).filter(({ subtype }) => subtype === 'Link'),
  };
}

const unmarked = (raw) => squashed(raw.replace(PAGE_MARK, '').replaceAll('¶', ''));

export async function readPdf(bytes) {
  const document = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  const pages = [];
  for (let number = 1; number <= document.numPages; number++) {
    const page = await readPage(await document.getPage(number));
    pages.push({ ...page, number, text: unmarked(page.raw) });
  }
  const pageOf = async (dest) => {
    const [ref] = typeof dest === 'string' ? await document.getDestination(dest) : dest;
    return (await document.getPageIndex(ref)) + 1;
  };
  const bookmarks = [];
  const collect = async (items, depth) => {
    for (const item of items) {
      bookmarks.push({ title: item.title, page: await pageOf(item.dest), depth });
      await collect(item.items, depth + 1);
    }
  };
  await collect((await document.getOutline()) ?? [], 0);
  const raw = pages.map((page) => page.raw).join('');
  return {
    document,
    pages,
    pageOf,
    bookmarks,
    /** All the text, squashed, without its page numbers. */
    text: unmarked(raw),
    /** Each printed page number, with the text that leads up to it. */
    marks: [...raw.matchAll(PAGE_MARK)].map(({ index, 1: page }) => ({
      before: unmarked(raw.slice(Math.max(0, index - 300), index)),
      page: Number(page),
    })),
  };
}
