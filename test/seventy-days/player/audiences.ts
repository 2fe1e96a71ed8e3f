import { repeating } from './one-action.ts';

export default repeating({ action: 'Seek an audience', sites: ['town', 'castle'], patience: 9, exhausting: ['e152', 'e156', 'e160', 'e161'] });
