import { repeating } from './one-action.ts';

export default repeating({ action: 'Search the ruins', sites: ['ruins'], patience: 22 });
