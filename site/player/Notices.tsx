import type { ComponentChild } from 'preact';
import { useContext } from 'preact/hooks';
import { Player } from './context.ts';
import { exportGame } from './downloads.ts';

export function Notices(): ComponentChild {
  const { session } = useContext(Player);
  const { say, notices } = session;
  const notice = (text: string, label: string, action: () => void): ComponentChild => (
    <p class="notice">
      <span>{text}</span>
      <button type="button" class="button small" onClick={action}>
        {label}
      </button>
    </p>
  );
  return (
    <div class="notices" role="alert">
      {notices.length > 0 && notice(notices.join(' '), say('close'), () => session.dismiss())}
      {session.stalled && notice(say('noticeNotLoaded'), say('reload'), () => location.reload())}
      {session.slots.isUnstored(session.id) &&
        notice(say('noticeUnsaved'), say('export'), () => exportGame(session, session.id))}
    </div>
  );
}
