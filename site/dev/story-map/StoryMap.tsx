import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { PREVIEW_PATHS } from '../../../schema/preview.ts';
import type { Layout, Reach, Story, StoryView } from '../../../schema/story-map.ts';
import { Details, Faults, SectionList } from './Details.tsx';
import { Drawing } from './Drawing.tsx';
import { useGamePath } from './game-path.ts';
import { ALL_MARKS, amount, hasMark, MARKS, type Mark } from './marks.ts';
import { ask, layoutPath, useEdition, useFetched } from './server.ts';
import STYLES from './story-map.css';
import { Totals } from './Totals.tsx';

/** A longer story opens with its parts folded, or if it has none, on the surroundings of its start. */
const MOST_AT_FIRST = 80;
const DEPTHS = [1, 2, 3, 5];

function firstView({ sections, parts, start }: Story): StoryView {
  if (sections.length <= MOST_AT_FIRST) return { folded: [] };
  const canFold = parts.every((part) => part.sections < sections.length * 0.8);
  return canFold ? { folded: parts.map((_, index) => index) } : { around: start, depth: 3 };
}

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

function search({ sections }: Story, words: string, mark: Mark | undefined): Story['sections'] | undefined {
  const wanted = plain(words);
  if (!wanted && !mark) return undefined;
  const rankOf = ({ id, name, opening }: Story['sections'][number]): number =>
    [id === wanted, plain(`${id} ${name}`).includes(wanted), plain(opening).includes(wanted)].indexOf(true);
  return sections
    .filter((one) => rankOf(one) >= 0 && (!mark || hasMark(one, mark)))
    .sort((a, b) => rankOf(a) - rankOf(b));
}

function Explorer({ story, edition }: { story: Story; edition: string }): JSX.Element {
  const [asked, setView] = useState(() => firstView(story));
  const [chosen, setChosen] = useState<string>();
  const [words, setWords] = useState('');
  const [mark, setMark] = useState<Mark>();
  const [isPlaytesting, setPlaytesting] = useState(false);
  const sectionOf = (id: string | undefined) => story.sections.find((one) => one.id === id);
  // An edit may have taken away the section in the middle.
  const view = 'around' in asked && !sectionOf(asked.around) ? { ...asked, around: story.start } : asked;
  const path = useGamePath(story.id);
  const layout = useFetched<Layout>(layoutPath(view), edition);
  const reach = useFetched<Reach>(isPlaytesting ? PREVIEW_PATHS.reach : undefined, edition);
  const found = search(story, words, mark);
  const section = sectionOf(chosen);

  /** Chooses a section that may be out of sight. */
  const show = (id: string | undefined): void => {
    setChosen(id);
    const { part } = sectionOf(id) ?? {};
    if (id === undefined || part === undefined) return;
    if ('around' in view) setView({ ...view, around: id });
    else if (view.folded.includes(part)) setView({ around: id, depth: 1 });
  };
  const open = (id: string): void => {
    const source = sectionOf(id)?.source;
    if (source) ask({ turnto: 'open', ...source });
  };
  const here = path.at(-1);
  useEffect(() => {
    if (here && 'around' in view && layout.value?.boxes.every(({ of }) => of !== here))
      setView({ ...view, around: here });
  }, [here]);

  return (
    <>
      <header>
        <input
          type="search"
          placeholder="Find a section"
          aria-label="Find a section"
          value={words}
          onInput={(event) => setWords(event.currentTarget.value)}
          onKeyDown={({ key }) => key === 'Enter' && show(found?.[0]?.id)}
        />
        <select
          aria-label="What to show"
          value={'around' in view ? view.depth : 0}
          onChange={({ currentTarget }) => {
            const [depth, first] = [Number(currentTarget.value), firstView(story)];
            setView(
              depth ? { around: chosen ?? here ?? story.start, depth } : 'folded' in first ? first : { folded: [] },
            );
          }}
        >
          <option value={0}>The whole story</option>
          {DEPTHS.map((depth) => (
            <option key={depth} value={depth}>
              Within {amount(depth, 'link')}
            </option>
          ))}
        </select>
        {story.canPlaytest && (
          <label>
            <input type="checkbox" checked={isPlaytesting} onChange={() => setPlaytesting(!isPlaytesting)} /> Playtest
          </label>
        )}
        <output>
          {layout.isLate
            ? 'Drawing…'
            : reach.isLate
              ? 'Playing…'
              : reach.value
                ? `${amount(reach.value.games, 'game')}, with random answers`
                : isPlaytesting && 'Mend the errors first.'}
        </output>
      </header>
      {layout.value ? (
        <Drawing
          story={story}
          layout={layout.value}
          view={layout.path}
          chosen={chosen}
          found={found && new Set(found.map(({ id }) => id))}
          path={path}
          reach={reach.value ?? undefined}
          onChoose={(of) => {
            if (typeof of === 'string') 'around' in view && of === chosen ? show(of) : setChosen(of);
            else if ('folded' in view) setView({ folded: view.folded.filter((part) => part !== of) });
          }}
          onOpen={open}
        />
      ) : (
        <p class="notice">
          {layout.value === null && 'That is too much to draw. Fold some parts, or show fewer links.'}
        </p>
      )}
      <aside>
        {section && <Details section={section} story={story} reach={reach.value ?? undefined} onChoose={show} />}
        {found && (
          <section aria-label="Found">
            <h2>{amount(found.length, 'section')} found</h2>
            <SectionList sections={found} onChoose={show} />
          </section>
        )}
        <section>
          <h2 dir="auto">{story.title}</h2>
          <Faults faults={story.faults} />
          <p class="key">
            {ALL_MARKS.map((one) => {
              const { length } = story.sections.filter((other) => hasMark(other, one));
              return (
                length > 0 && (
                  <button
                    key={one}
                    type="button"
                    aria-pressed={mark === one}
                    onClick={() => setMark(mark === one ? undefined : one)}
                  >
                    <i class={one}>{MARKS[one].sign}</i> {MARKS[one].name} {length}
                  </button>
                )
              );
            })}
          </p>
          <Totals
            parts={story.parts}
            folded={'folded' in view ? view.folded : undefined}
            onFold={(folded) => setView({ folded })}
          />
          <p class="quiet">
            A dashed arrow is a call. Blue is the path of your game. Double-click a section to open its source.
          </p>
        </section>
      </aside>
    </>
  );
}

export function StoryMap(): JSX.Element {
  const edition = useEdition();
  const { value: story } = useFetched<Story>(PREVIEW_PATHS.story, edition);
  return (
    <main>
      <style>{STYLES}</style>
      {story?.sections.length ? (
        <Explorer story={story} edition={edition} />
      ) : (
        <p class="notice">{story !== undefined && 'The book has no sections yet.'}</p>
      )}
    </main>
  );
}
