import { startPlayer } from '../player/start.tsx';

startPlayer();
