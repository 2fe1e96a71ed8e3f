import { getDocumentProxy } from 'unpdf';

/** Without the spaces and hyphens that line breaks add and remove. */
export const squashed = (text) => text.normalize('NFKC').replace(/[\s\u00ad\u200b\u2060-]/g, '');

/** Closes each run of text: a run ends wherever the type changes. */
const END = '\ue000';
const PAGE_MARK = /p\.\ue000?\s*(\d+)\ue000/g;
const unmarked = (raw) => squashed(raw.replace(PAGE_MARK, '').replaceAll(END, ''));

/** The tagged elements with such a role, each as the ids of its content. */
function tagged(node, role) {
  const ids = (inner) => (inner.id ? [inner.id] : (inner.children ?? []).flatMap(ids));
  return role.test(node?.role ?? '') ? [ids(node)] : (node?.children ?? []).flatMap((child) => tagged(child, role));
}

async function readPage(page) {
  const { items } = await page.getTextContent({ includeMarkedContent: true });
  const [open, runs, furniture] = [[], [], []];
  for (const item of items) {
    if (item.type?.startsWith('begin')) open.push(item);
    else if (item.type) open.pop();
    else if (item.str.trim()) {
      const { str: text, transform, width } = item;
      const run = { text, x: transform[4], y: transform[5], width, id: open.findLast(({ id }) => id)?.id };
      (open.some(({ tag }) => tag === 'Artifact') ? furniture : runs).push(run);
    }
  }
  const tree = await page.getStructTree();
  const textOf = (ids) => squashed(runs.flatMap(({ id, text }) => (ids.includes(id) ? text : [])).join(''));
  const headings = tagged(tree, /^H\d$/);
  const raw = runs.map(({ text }) => text + END).join('');
  return {
    number: page.pageNumber,
    width: page.view[2],
    height: page.view[3],
    runs,
    raw,
    text: unmarked(raw),
    headings: headings.map(textOf),
    endsInHeading: headings.flat().includes(runs.at(-1)?.id),
    /** The running head and the folio. */
    furniture: furniture.map(({ text }) => text).join(' '),
    links: (await page.getAnnotations()).filter(({ subtype }) => subtype === 'Link'),
  };
}

/** Reads a PDF with PDF.js, which shares no code with what wrote it. */
export async function readPdf(bytes) {
  const document = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  const pages = [];
  for (let number = 1; number <= document.numPages; number++)
    pages.push(await readPage(await document.getPage(number)));
  const destinations = await document.getDestinations();
  const pageOf = async (dest) => {
    const [ref] = typeof dest === 'string' ? (destinations.get?.(dest) ?? destinations[dest]) : dest;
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
    /** Each printed page number, with what it might follow: the last run before it, the last two, and so on. */
    marks: [...raw.matchAll(PAGE_MARK)].map(({ index, 1: page }) => {
      const before = raw
        .slice(Math.max(0, index - 200), index)
        .split(END)
        .map(squashed);
      return { page: Number(page), after: before.map((_, at) => before.slice(-1 - at).join('')) };
    }),
  };
}

export type Pdf = Awaited<ReturnType<typeof readPdf>>;
