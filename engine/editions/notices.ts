import { withAside } from '../grammar.ts';
import type { Say } from '../speaker.ts';
import { capitalise } from '../words.ts';
import type { Change, Holder } from './changes.ts';

function sentencesFor(change: Change, say: Say): string[] {
  const unnamed = [say('noticeUnseen')];
  const named = ({ label, owner }: Holder, sentence: (name: string) => string): string[] =>
    label ? [sentence(capitalise(withAside(label, owner, say)))] : unnamed;
  switch (change.kind) {
    case 'checkpoint':
      return [say('noticeCheckpoint'), ...(change.choices > 0 ? [say('noticeUndone', { count: change.choices })] : [])];
    case 'moved':
      return [say('noticeMoved', { section: change.to })];
    case 'start':
      return [say('noticeStart')];
    case 'skipped':
      return [say('noticeSkipped')];
    case 'reopened':
      return [say('noticeReopened')];
    case 'effects-lost':
      return change.labels.map((name) => (name ? say('noticeEffectLost', { name }) : say('noticeEffectsLost')));
    case 'lost':
      return change.what
        ? [say('noticeLost', { name: change.what })]
        : named(change, (name) => say('noticeLostFrom', { name }));
    case 'removed':
      return named(change, (name) => say('noticeRemoved', { name }));
    case 'reset':
      return named(change, (name) => say('noticeReset', { name }));
    case 'bounded':
      return named(change, (name) => say('noticeBounded', { name, from: change.from, to: change.to }));
    case 'off-map':
      return [say('noticeOffMap', { from: change.from, to: change.to })];
  }
}

/** What to tell the player, with nothing said twice. */
export const noticesOf = (changes: Change[], say: Say): string[] => [
  ...new Set(changes.flatMap((change) => sentencesFor(change, say))),
];
