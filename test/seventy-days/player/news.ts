import { NEWS, repeating } from './one-action.ts';
import { playerWith } from './player.ts';

export default playerWith(() => repeating(NEWS));
