import type { Habit } from './turn.ts';
import { daresLock } from './wilds.ts';

/** Courts, prisons and ruins, where the choice is mostly for gold. */
export const INDOORS: Record<string, Habit> = {
  e148: (t) => [t.likely('Wonder'), t.sheet.gold >= 20 && 'Ease', t.likely('Wonder', 0.15), 'Say'],
  e149: (t) => [t.likely('Explain'), 'Take a lesson', 'Watch'],
  e150: (t) => [t.sheet.here === '1212' && 'Ask if they', 'Ask for money'],
  e151: (t) => [t.likely('Stay three', 0.8), 'Ask for a word'],
  e153: (t) => [daresLock(t) && 'Open', 'Keep your', 'Call her'],
  e154: () => ['Tell her'],
  e154a: () => ['Say'],
  e154b: () => ['Bow'],
  e154c: () => ['Ask her to show'],
  e155: (t) => [t.on('Make an offering') && 'Money', t.sheet.hero.wounds >= 3 && 'Time', 'Nothing at all', 'Only'],
  e156a: () => ['Find for the salvor'],
  e156b: () => ['Take the bag'],
  e156c: () => ['Leave'],
  e156d: (t) => [t.likely('Suggest'), 'Leave'],
  e156e: () => ['Say nothing'],
  e158: () => ['Let the lad'],
  e159: () => ['Kneel'],
  e160: (t) => [t.wantsMount && 'The dispatch', 'An advance'],
  e161: (t) => [t.likely('Tell him that it is over'), 'Tell him that it is worse'],

  e060: (t) => [t.likely('Make a speech', 0.66), t.sheet.gold < 80 && 'Pay', t.likely('Make a speech'), 'Go quietly'],
  e060a: (t) => ['Let the old man', t.sheet.vigour >= 6 && 'Pick oakum', 'Lie'],
  e061a: (t) => ['Write your name', 'Untie', t.likely('Send for', 0.33), 'Scrape'],
  e061b: () => ['Sign'],
  e062a: (t) => [!t.asks(' 0 wet') && !t.asks(' 1 wet') && 'Stop', 'Try a window'],
  e062b: () => ['Climb'],
  e063a: (t) => [t.on('Make an offering') ? 'Wash with care' : 'Hang up'],

  e131: (t) => ['Go on by', t.sheet.vigour >= 7 && 'Go on in', 'Give up'],
  e132: () => ['Buy the claim', 'Dig beside'],
  e133: (t) => [t.sheet.gold > 60 && t.fit && 'Save the packs', 'Save'],
  e134: (t) => ['Let the cork', t.likely('The second'), t.likely('The first'), 'Stay dry'],
  e135: (t) => ['Go through', t.sheet.vigour >= 7 && 'Try the lock', 'Come back'],
  e136: (t) => [t.sheet.wit >= 4 && t.fit && 'Be an', 'Outwalk'],
  e137: () => ["Move that members'"],
  e138: (t) => [t.beats(1, 6, 7) && 'Meet it', t.likely('Run', 0.66), 'Drop', 'Run'],
  e139: () => ['Take the lot'],
  e035: (t) => [t.fit && 'Come up in one', 'Come up by'],
};
