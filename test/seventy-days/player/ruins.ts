import { repeating } from './one-action.ts';
import { playerWith } from './player.ts';

export default playerWith(() => repeating({ action: 'Search the ruins', sites: ['ruins'], patience: 22 }));
