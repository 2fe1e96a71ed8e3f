import { repeating } from './one-action.ts';
import { playerWith } from './player.ts';

export default playerWith(() =>
  repeating({
    action: 'Seek an audience',
    sites: ['town', 'castle'],
    patience: 9,
    exhausting: ['e152', 'e156', 'e160', 'e161'],
  }),
);
