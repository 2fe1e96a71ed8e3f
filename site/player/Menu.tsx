import type { ComponentChild } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { Player } from './context.ts';
import { Dialog } from './Dialog.tsx';
import { exportGame } from './downloads.ts';
import { submitted } from './forms.tsx';
import { downloadJournal } from './journal-text.ts';
import { Notices } from './Notices.tsx';
import { seedLink } from './Summary.tsx';
import { parsed, type Settings, type Slot } from './slots.ts';

const SETTINGS: (keyof Settings)[] = ['askAlways', 'ownDice', 'shortcuts'];

const action = (label: string, onClick: () => void, describedBy?: string): ComponentChild => (
  <button type="button" class="button small" aria-describedby={describedBy} onClick={onClick}>
    {label}
  </button>
);

function SavedGames({ leaveAfter }: { leaveAfter(work: Promise<void>): void }): ComponentChild {
  const { session } = useContext(Player);
  const { say, slots } = session;
  const [doomed, setDoomed] = useState('');
  const games = slots.ids
    .map((id) => ({ id, slot: parsed<Slot>(slots.read(id)) }))
    .map(({ id, slot }) => ({ id, name: slot?.name, played: Number(slot?.played) || 0 }))
    .sort((a, b) => b.played - a.played);
  const when = (time: number): string =>
    new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <ul class="games">
      {games.map(({ id, name, played }) => (
        <li key={id}>
          <span id={`game-${id}`}>
            <b>{name ? String(name) : say('damagedName')}</b>{' '}
            <small>{id === session.id ? say('playing') : played > 0 && when(played)}</small>
          </span>
          {id !== session.id && action(say('continue'), () => leaveAfter(session.open(id)), `game-${id}`)}
          {action(say('export'), () => exportGame(session, id), `game-${id}`)}
          {id !== session.id &&
            action(
              say(doomed === id ? 'confirmDelete' : 'delete'),
              () => (doomed === id ? session.remove(id) : setDoomed(id)),
              `game-${id}`,
            )}
        </li>
      ))}
    </ul>
  );
}

export function Menu({ close }: { close(): void }): ComponentChild {
  const { session } = useContext(Player);
  const { say } = session;
  const { settings } = session.slots;
  const leaveAfter = (work: Promise<void>): void => {
    const { id } = session;
    work.then(() => session.id !== id && close());
  };
  const pick = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    const file = field.files?.[0];
    if (file) leaveAfter(session.import(file));
    field.value = '';
  };
  const tools = (
    <nav aria-label={say('navigation')}>
      {session.library.data.pages.map((page) => (
        <a class={`tool icon-${page}`} href={`${page}.html`}>
          <span>{say(page)}</span>
        </a>
      ))}
      <button type="button" class="tool icon-theme" data-theme-switch aria-label={say('theme')} />
    </nav>
  );
  return (
    <Dialog label={say('menu')} tools={tools} close={close}>
      <Notices />
      <div class="dialog-body menu">
        <h2>{say('thisGame')}</h2>
        <label class="field">
          {say('gameName')}
          <input
            key={session.name}
            defaultValue={session.name}
            maxLength={60}
            onChange={(event) => session.rename(event.currentTarget.value)}
          />
        </label>
        <label class="field">
          {say('shareSeed', { seed: session.play.game.seed })}
          <input
            readOnly
            dir="ltr"
            value={seedLink(session.play.game.seed)}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
        <p class="row">
          {action(say('saveCopy'), () => session.saveCopy())}
          {action(say('downloadJournal'), () => downloadJournal(session))}
        </p>

        <h2>{say('settings')}</h2>
        {SETTINGS.map((name) => (
          <label class="tick">
            <input
              type="checkbox"
              checked={settings[name]}
              onChange={() => session.configure({ [name]: !settings[name] })}
            />{' '}
            {say(name)}
          </label>
        ))}

        <h2>{say('savedGames')}</h2>
        <SavedGames leaveAfter={leaveAfter} />
        <label class="button small">
          {say('import')}
          <input class="unseen" type="file" accept=".json,application/json" onChange={pick} />
        </label>

        <h2>{say('newGame')}</h2>
        <form class="row" onSubmit={submitted(([seed]) => leaveAfter(session.newGame(seed)))}>
          <input name="value" autocomplete="off" aria-label={say('newSeed')} placeholder={say('newSeed')} />
          <button type="submit" class="button primary">
            {say('newGame')}
          </button>
        </form>
      </div>
    </Dialog>
  );
}
