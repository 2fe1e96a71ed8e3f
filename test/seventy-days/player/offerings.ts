import { repeating } from './one-action.ts';

export default repeating({ action: 'Make an offering', sites: ['temple'], patience: 70 });
