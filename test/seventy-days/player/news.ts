import { repeating } from './one-action.ts';

export default repeating({ action: 'Seek news', sites: ['town', 'castle', 'temple'], patience: 70 });
