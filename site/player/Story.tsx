import type { ComponentChild } from 'preact';
import { useContext, useErrorBoundary, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { plainText } from '../../engine/words.ts';
import type { Entry } from '../../schema/save.ts';
import { Blocks } from '../prose/Blocks.tsx';
import { Prose, type ProseSetting } from '../prose/context.ts';
import { Inlines } from '../prose/Inlines.tsx';
import { Player } from './context.ts';
import { gistOf, type Passage, passagesOf } from './journal.ts';
import { Roll } from './Roll.tsx';
import { Summary } from './Summary.tsx';

/** In entries. The page holds between one and two of these, until the player asks for more. */
const WINDOW = 150;

function Happening({ entry }: { entry: Entry }): ComponentChild {
  const { linkTo } = useContext(Player);
  switch (entry.kind) {
    case 'section':
      return (
        <h2 class="section-heading">
          {entry.number && <span class="number">{entry.number}</span>} {entry.title}
        </h2>
      );
    case 'text':
      return <Blocks blocks={[entry.block]} />;
    case 'note':
      return (
        <p class="note">
          <Inlines text={entry.text} />{' '}
          <a class="rule" {...linkTo({ section: entry.rule.id, name: entry.rule.name })}>
            {entry.rule.name}
          </a>
        </p>
      );
    case 'roll':
      return <Roll roll={entry} />;
    case 'answer':
      return (
        <>
          {entry.prompt && <p class="asked">{plainText(entry.prompt)}</p>}
          <p class="answer">{plainText(entry.text)}</p>
        </>
      );
    case 'ending':
      return <Summary ending={entry.ending} />;
  }
}

/** The notes run together as one line, which opens to show the dice and the rules behind them. */
function Bookkeeping({ entries }: { entries: Entry[] }): ComponentChild {
  const { session } = useContext(Player);
  const [open, setOpen] = useState(false);
  return (
    <details class="bookkeeping" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span>{open ? session.say('bookkeeping') : gistOf(entries, session.say)}</span>
      </summary>
      {open && entries.map((entry) => <Happening entry={entry} />)}
    </details>
  );
}

/** A damaged entry in a stored journal spoils only itself. */
function Guarded({ children }: { children: ComponentChild }): ComponentChild {
  const { session } = useContext(Player);
  const [error] = useErrorBoundary();
  return error ? <p class="notice">{session.say('saveDamaged')}</p> : children;
}

export function Story(): ComponentChild {
  const { session } = useContext(Player);
  const prose = useContext(Prose);
  const { game, turns } = session.play;
  const { journal, request } = game;
  const [earlier, setEarlier] = useState(0);
  const log = useRef<HTMLDivElement>(null);
  const fresh = turns.at(-1) ?? 0;
  const from = Math.max(0, Math.floor(fresh / WINDOW) - 1 - earlier) * WINDOW;

  useLayoutEffect(() => {
    const latest = log.current?.querySelector('.fresh') ?? log.current?.lastElementChild;
    if (fresh > 0) latest?.scrollIntoView({ block: 'start' });
    else log.current?.parentElement?.scrollTo(0, 0);
  }, [request]);

  // A way on in the text is a choice while it is on offer, and never a way to look ahead.
  const settingFor = (isFresh: boolean): ProseSetting => ({
    ...prose,
    // The story may be shown from the middle of a section, with no heading of its own above.
    level: 1,
    link(ref) {
      if (ref.kind !== 'go') return prose.link(ref);
      const options = isFresh && request.kind === 'choice' ? request.options : [];
      const [only, another] = options.filter(({ to }) => to === ref.to);
      if (!only?.open || another) return undefined;
      const onClick = (event: MouseEvent): void => {
        event.preventDefault();
        session.move({ choice: options.indexOf(only) });
      };
      return { href: '#main', onClick };
    },
  });
  const [past, present] = [settingFor(false), settingFor(true)];
  const draw = (passage: Passage): ComponentChild => (
    <div key={passage.at} class={passage.at >= fresh ? 'passage fresh' : 'passage'}>
      <Prose.Provider value={passage.at >= fresh ? present : past}>
        <Guarded>
          {'entry' in passage ? <Happening entry={passage.entry} /> : <Bookkeeping entries={passage.bookkeeping} />}
        </Guarded>
      </Prose.Provider>
    </div>
  );
  return (
    <>
      {from > 0 && (
        <button type="button" class="button small earlier" onClick={() => setEarlier(earlier + 2)}>
          {session.say('earlier')}
        </button>
      )}
      <div ref={log} class="story prose" role="log">
        {passagesOf(journal, from, turns).map(draw)}
      </div>
    </>
  );
}
