import type { JSX } from 'preact';
import type { Reach, Story, StoryFault, StorySection } from '../../../schema/story-map.ts';
import { amount, percentage, shareOf } from './marks.ts';
import { ask } from './server.ts';

const MOST_LISTED = 40;

export function SectionList({
  sections,
  onChoose,
}: {
  sections: StorySection[];
  onChoose(id: string): void;
}): JSX.Element {
  return (
    <ul class="sections">
      {sections.slice(0, MOST_LISTED).map(({ id, name }) => (
        <li key={id}>
          <button type="button" class="link" onClick={() => onChoose(id)}>
            {name}
          </button>
        </li>
      ))}
      {sections.length > MOST_LISTED && <li>and {sections.length - MOST_LISTED} more</li>}
    </ul>
  );
}

export const Faults = ({ faults }: { faults: StoryFault[] }): JSX.Element => (
  <>
    {faults.slice(0, MOST_LISTED).map(({ severity, message, file, line }) => (
      <p key={`${file} ${line} ${message}`} class={`fault ${severity}`}>
        {message}{' '}
        <button type="button" class="link" onClick={() => ask({ turnto: 'open', file, line })}>
          {file}:{line}
        </button>
      </p>
    ))}
  </>
);

interface Props {
  section: StorySection;
  story: Story;
  reach: Reach | undefined;
  onChoose(id: string | undefined): void;
}

export function Details({ section, story, reach, onChoose }: Props): JSX.Element {
  const { id, name, opening, words, source, faults } = section;
  const linked = (title: string, near: 'from' | 'to', far: 'from' | 'to'): JSX.Element | false => {
    const ids = new Set(story.links.filter((link) => link[near] === id).map((link) => link[far]));
    return (
      ids.size > 0 && (
        <>
          <h3>{title}</h3>
          <SectionList sections={story.sections.filter((one) => ids.has(one.id))} onChoose={onChoose} />
        </>
      )
    );
  };
  return (
    <section class="details" aria-label="The chosen section">
      <button type="button" class="close" aria-label="Close" onClick={() => onChoose(undefined)}>
        ×
      </button>
      <h2 dir="auto">{name}</h2>
      <p class="buttons">
        {source && (
          <button type="button" onClick={() => ask({ turnto: 'open', ...source })}>
            Open the source
          </button>
        )}
        <button type="button" onClick={() => ask({ turnto: 'play', section: id })}>
          Play from here
        </button>
      </p>
      <Faults faults={faults} />
      <p dir="auto">{opening}</p>
      <p class="quiet">
        {[
          amount(words, 'word'),
          source && `${source.file}:${source.line}`,
          reach && `reached in ${percentage(shareOf(reach, id))} of games`,
        ]
          .filter(Boolean)
          .join(' · ')}
      </p>
      {linked('Leads to', 'from', 'to')}
      {linked('Comes from', 'to', 'from')}
    </section>
  );
}
