import { Failure } from '../../../host/failure.ts';
import { type Draft, quoted } from '../draft.ts';
import { comment, escapeHeading } from '../escape.ts';
import { PassageConverter, type StoryContext } from './convert-passage.ts';
import { type Dialect, readMarkup } from './markup.ts';
import { type Passage, readPublished, readTwee, type Story } from './passages.ts';
import { Variables } from './variables.ts';

const BOOK_KEYS = new Map([
  ['StoryTitle', 'title'],
  ['StorySubtitle', 'subtitle'],
  ['StoryAuthor', 'author'],
]);
const MACHINERY =
  /^(Story(Data|Init|Settings|Includes|Menu|Caption|Banner|Interface|Share|DisplayTitle)|Passage(Header|Footer|Ready|Done))$/;
const MACHINERY_TAGS = /^(script|stylesheet|widget|init|annotation|(debug-)?(header|footer|startup)|Twine\..*)$/;

function dialectOf(format = ''): Dialect {
  if (/harlowe/i.test(format)) return 'harlowe';
  return /sugar|jonah/i.test(format) ? 'sugarcube' : /snowman|chapbook/i.test(format) ? 'markdown' : 'unknown';
}

/** Takes the format and the start from StoryData. Gives false if it cannot be read. */
function readStoryData(text: string, story: Story): boolean {
  try {
    const { format, start } = JSON.parse(text);
    if (typeof format === 'string') story.format = format;
    if (typeof start === 'string') story.start = start;
    return true;
  } catch {
    return false;
  }
}

/** Makes starting values of a setup passage's macros. Gives false if anything else is left in it. */
function readSetup({ text }: Passage, { variables, dialect }: StoryContext): boolean {
  const used = readMarkup(text, dialect).map((node) =>
    node.kind === 'macro'
      ? node.name === 'set' && !node.body && variables.startWith(node.args)
      : /^[\s{}\\]*$/.test(node.raw),
  );
  return used.every(Boolean);
}

function convertStory(story: Story, draft: Draft): void {
  const setAside = (line: number, title: string, text: string): void => {
    if (!text.trim()) return;
    draft.setAside.push({ line, title, text });
    draft.note(line, 'unconverted', `${quoted(title)} is not part of the story's text. It is kept with these notes.`);
  };
  const isMachinery = ({ name, tags }: Passage): boolean =>
    MACHINERY.test(name) || tags.some((tag) => MACHINERY_TAGS.test(tag));
  const passages = story.passages.filter((passage) => !isMachinery(passage) && !BOOK_KEYS.has(passage.name));
  const [first] = passages;
  if (!first) throw new Failure('It has no passages of story.');
  const data = story.passages.find(({ name, text }) => name === 'StoryData' && readStoryData(text, story));
  setAside(1, 'The text before the first passage', story.preamble ?? '');

  const ids = new Map<string, string>();
  const sections = passages.map((passage) => {
    const id = draft.newId(passage.name, 'passage');
    if (ids.has(passage.name))
      draft.note(
        passage.line,
        'changed',
        `There are two passages named ${quoted(passage.name)}. Links lead to the first, and this one is "${id}".`,
      );
    else ids.set(passage.name, id);
    return { passage, id };
  });
  const missing = new Map<string, string>();
  const context: StoryContext = {
    draft,
    dialect: dialectOf(story.format),
    variables: new Variables(story.passages.map(({ text }) => text)),
    has: (name) => ids.has(name),
    idOf(name, line) {
      const id = ids.get(name);
      if (id) return id;
      if (!missing.has(name)) missing.set(name, draft.newId(name, 'passage'));
      draft.note(line, 'missing', `There is no passage ${quoted(name)}. An unfinished section stands in for it.`);
      return missing.get(name) as string;
    },
  };

  if (story.title) draft.book.title = story.title;
  for (const passage of story.passages) {
    const { name, tags, text, line } = passage;
    const key = BOOK_KEYS.get(name);
    const isSetup = name === 'StoryInit' || tags.includes('startup') || tags.includes('init');
    if (key && text.trim()) draft.book[key] = text.trim().replace(/\s+/g, ' ');
    else if (isMachinery(passage) && passage !== data && !(isSetup && readSetup(passage, context)))
      setAside(line, name, text);
  }
  const start = ids.get(story.start ?? 'Start');
  draft.book.start = start ?? ids.get(first.name);
  if (!start)
    draft.note(
      first.line,
      'changed',
      `There is no passage ${quoted(story.start ?? 'Start')}, so play starts at ${quoted(first.name)}.`,
    );

  for (const { passage, id } of sections) {
    draft.openSection(id, escapeHeading(passage.name) || id);
    if (passage.tags.length > 0) draft.add([comment(`Tags: ${passage.tags.join(' ')}`)]);
    draft.add(new PassageConverter(passage, context).convert());
  }
  for (const [name, id] of missing) {
    draft.openSection(id, escapeHeading(name) || id);
    draft.add(['::todo[This passage was linked to, but never written.]']);
  }
  if (Object.keys(context.variables.state).length > 0) draft.book.state = { ...context.variables.state };
}

export const isPublishedTwine = (text: string): boolean =>
  /<tw-(story|passage)data[\s>]|<div\s[^<>]{0,300}tiddler=/i.test(text);

export function importTwine(text: string, draft: Draft): void {
  const [story = { passages: [] }, ...more] =
    isPublishedTwine(text) && !text.trimStart().startsWith('::') ? readPublished(text) : [readTwee(text)];
  if (more.length > 0)
    throw new Failure(
      `It is an archive of ${more.length + 1} stories. In Twine, publish one of them to a file, and import that.`,
    );
  convertStory(story, draft);
}
