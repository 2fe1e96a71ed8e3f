import { Parser } from 'htmlparser2';
import { Failure } from '../../../host/failure.ts';
import { lineFinder } from '../draft.ts';

export interface Passage {
  name: string;
  tags: string[];
  text: string;
  /** The lines of its header and of the start of its text. */
  line: number;
  textLine: number;
}

export interface Story {
  passages: Passage[];
  title?: string;
  /** Harlowe, SugarCube and so on. */
  format?: string;
  start?: string;
  /** Text outside any passage. */
  preamble?: string;
}

const words = (text = ''): string[] => text.split(/\s+/).filter(Boolean);

/** `Name [tags] {"position": …}`. Old Twee has no escapes, so a bracket within a name is allowed too. */
function readHeader(header: string): Pick<Passage, 'name' | 'tags'> {
  const bare = header
    .trim()
    .replace(/(?<!\\)(?:\{\s*(?:"[^{}]{0,500})?\}|<[\d., -]{1,40}>)$/, '')
    .trimEnd();
  const tags = /(?<!\\)\[((?:\\.|[^[\]\\]){0,500})\]$/.exec(bare);
  const unescaped = (text: string): string => text.replace(/\\([[\]{}\\])/g, '$1');
  return { name: unescaped(bare.slice(0, tags?.index)).trim(), tags: words(tags?.[1]).map(unescaped) };
}

/** Twee 3, and the older Twee of Twine 1 and Twee2. */
export function readTwee(text: string): Story {
  const lineAt = lineFinder(text);
  const headers = [...text.matchAll(/^::(.*)$/gm)];
  const passages = headers.map(({ 0: whole, 1: header = '', index }, at): Passage => {
    const body = text.slice(index + whole.length + 1, headers[at + 1]?.index).replace(/^\\::/gm, '::');
    return { ...readHeader(header), text: body.trimEnd(), line: lineAt(index), textLine: lineAt(index) + 1 };
  });
  return { passages, preamble: text.slice(0, headers[0]?.index).trim() };
}

const MOST_OPEN_ELEMENTS = 1000;
const TIDDLER_ESCAPES: Record<string, string> = { n: '\n', t: '\t', s: '\\' };

/** A story published or archived by Twine 2 (`tw-passagedata`) or built by Twine 1 (`div tiddler`). */
export function readPublished(html: string): Story[] {
  const lineAt = lineFinder(html);
  const stories: Story[] = [];
  let depth = 0;
  let startNode: string | undefined;
  let open: { passage: Passage; element: string } | undefined;
  const parser: Parser = new Parser({
    onopentag(element, { name, tags, tiddler, type, ...more }) {
      if (++depth > MOST_OPEN_ELEMENTS)
        throw new Failure('Its HTML is nested too deeply to be a story that Twine published.');
      if (element === 'tw-storydata') {
        stories.push({ passages: [], title: name, format: more.format });
        startNode = more.startnode;
      }
      const code = /^text\/twine-(css|javascript)$/.exec(type ?? '')?.[1];
      const title = element === 'tw-passagedata' ? (name ?? '') : code ? `The story's ${code}` : tiddler;
      if (title === undefined || open) return;
      if (stories.length === 0) stories.push({ passages: [] });
      const story = stories.at(-1) as Story;
      const line = lineAt(parser.startIndex);
      open = {
        passage: { name: title.trim(), tags: code ? ['script'] : words(tags), text: '', line, textLine: line },
        element,
      };
      story.passages.push(open.passage);
      if (more.pid && more.pid === startNode) story.start = open.passage.name;
    },
    ontext(text) {
      if (open) open.passage.text += text;
    },
    onclosetag(element) {
      depth--;
      if (element !== open?.element) return;
      const { passage } = open;
      if (element === 'div')
        passage.text = passage.text.replace(/\\([nts])/g, (_, letter) => TIDDLER_ESCAPES[letter] as string);
      open = undefined;
    },
  });
  parser.end(html);
  return stories;
}
