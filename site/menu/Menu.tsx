import type { ComponentChild } from 'preact';
import { useContext } from 'preact/hooks';
import { Player } from '../player/context.ts';
import { Dialog } from '../player/Dialog.tsx';
import { EndingsFound } from '../player/EndingsFound.tsx';
import { submitted } from '../player/forms.tsx';
import { seedLink } from '../player/host.ts';
import { downloadJournal } from '../player/journal-text.ts';
import { Notices } from '../player/Notices.tsx';
import type { Settings } from '../player/slots.ts';
import { saveCopy } from './copies.ts';
import { SavedGames } from './SavedGames.tsx';

const SETTINGS = ['askAlways', 'ownDice', 'shortcuts'] satisfies (keyof Settings)[];

const action = (label: string, onClick: () => void): ComponentChild => (
  <button type="button" class="button small" onClick={({ detail }) => detail < 2 && onClick()}>
    {label}
  </button>
);

export function Menu({ close }: { close(): void }): ComponentChild {
  const { session } = useContext(Player);
  const { say } = session;
  const { settings } = session.slots;
  const { seed } = session.play.game;
  const link = seedLink(seed);
  const leaveAfter = (work: Promise<void>): void => {
    const { id } = session;
    work.then(() => session.id !== id && close());
  };
  const pick = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    const file = field.files?.[0];
    if (file) leaveAfter(session.import(file.text()));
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
          {say(link ? 'shareSeed' : 'tellSeed', { seed })}
          <input readOnly dir="ltr" value={link ?? seed} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <p class="row">
          {action(say('saveCopy'), () => session.withExtras(() => saveCopy(session)))}
          {action(say('downloadJournal'), () => downloadJournal(session))}
        </p>

        <EndingsFound />

        <h2>{say('settings')}</h2>
        {SETTINGS.map((name) => (
          <label class="tick">
            <input
              type="checkbox"
              checked={settings[name]}
              onChange={() => session.configure({ [name]: !settings[name] })}
            />{' '}
            {say(name === 'shortcuts' && !session.hasUndo ? 'shortcutsWithoutUndo' : name)}
          </label>
        ))}

        <h2>{say('savedGames')}</h2>
        {session.storageLife === 'week' && <p class="hint">{say('noticeWeek')}</p>}
        <SavedGames leaveAfter={leaveAfter} />
        <label class="button small">
          {say('import')}
          <input class="unseen" type="file" accept=".json,application/json" onChange={pick} />
        </label>

        <h2>{say('newGame')}</h2>
        <form class="row" onSubmit={submitted(([typed]) => leaveAfter(session.newGame(typed)))}>
          <input name="value" autocomplete="off" aria-label={say('newSeed')} placeholder={say('newSeed')} />
          <button type="submit" class="button primary">
            {say('newGame')}
          </button>
        </form>
      </div>
      {/* Below, so that a notice moves nothing that the player is pointing at. */}
      <Notices />
    </Dialog>
  );
}
