import type { ComponentChild } from 'preact';
import { useContext } from 'preact/hooks';
import { inSentences, type Word } from '../words.ts';
import { Player } from './context.ts';
import { exportGame } from './downloads.ts';
import type { Session } from './session.ts';

type Actions = Partial<Record<Word, () => unknown>>;

const notice = ({ say }: Session, text: string, actions: Actions): ComponentChild => (
  <p class="notice">
    <span>{text}</span>
    <span class="row">
      {Object.entries(actions).map(([word, action]) => (
        <button type="button" class="button small" onClick={() => action()}>
          {say(word as Word)}
        </button>
      ))}
    </span>
  </p>
);

const reload = (): void => location.reload();

export function Notices(): ComponentChild {
  const { session } = useContext(Player);
  const { say, notices, slots, storageLife } = session;
  const keep = (): void => exportGame(session);
  const isUnstored = slots.isUnstored(session.id);
  return (
    <div class="notices" role="alert">
      {notices.length > 0 && notice(session, inSentences(notices, say), { close: () => session.dismiss() })}
      {session.stalled && notice(session, say('noticeNotLoaded'), { tryAgain: () => session.configure(), reload })}
      {isUnstored && notice(session, say('noticeUnsaved'), { export: keep })}
      {storageLife === 'visit' &&
        notice(session, say('noticeVisit'), {
          ownTab() {
            // A tab may be opened only while the click is being handled.
            const tab = open();
            if (tab) session.withExtras((extras) => extras.moveToTab(session, tab));
            else keep();
          },
          close() {
            session.storageLife = undefined;
            session.refresh();
          },
        })}
      {storageLife === 'week' &&
        !isUnstored &&
        !slots.settings.knowsOfWeek &&
        notice(session, say('noticeWeek'), { export: keep, close: () => session.configure({ knowsOfWeek: true }) })}
    </div>
  );
}

/** Stands in place of a game that cannot be shown. */
export function Halt({ session }: { session: Session }): ComponentChild {
  const { say, halt, stalled, library } = session;
  return (
    <main id="main" class="leaf">
      <h1 class="section-heading">{library.book.graph.book.title}</h1>
      <div role="alert">
        {halt && notice(session, say(halt.why), { reload, goOnInCopy: () => session.goOnInCopy() })}
        {stalled && notice(session, say('noticeNotLoaded'), { reload })}
      </div>
    </main>
  );
}
