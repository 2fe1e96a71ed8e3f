import { playerWith } from './player.ts';
import { likeliestWay } from './ways.ts';

export default playerWith(() => likeliestWay);
