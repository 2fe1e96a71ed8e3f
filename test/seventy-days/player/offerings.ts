import { repeating } from './one-action.ts';
import { playerWith } from './player.ts';

export default playerWith(() => repeating({ action: 'Make an offering', sites: ['temple'], patience: 70 }));
