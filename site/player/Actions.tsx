import type { ComponentChild } from 'preact';
import { useContext } from 'preact/hooks';
import { isQuestion } from '../../engine/request.ts';
import { plainText } from '../../engine/words.ts';
import { Player } from './context.ts';
import { oddsOf } from './Options.tsx';

/** What the player may do at any time. */
export function Actions(): ComponentChild {
  const { session } = useContext(Player);
  const { request } = session.play.game;
  return (
    isQuestion(request) &&
    request.actions && (
      <ul class="anytime" aria-label={session.say('anyTime')}>
        {request.actions.map((option, action) => (
          <li>
            <button
              type="button"
              class="action"
              aria-disabled={!option.open || undefined}
              onClick={() => option.open && session.move({ action })}
            >
              {plainText(option.label)}{' '}
              <small>{option.why ? plainText(option.why) : oddsOf(option, session.say)}</small>
            </button>
          </li>
        ))}
      </ul>
    )
  );
}
