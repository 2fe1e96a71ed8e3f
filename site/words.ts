export { inSentences, labelled, percent, withAside, withCommas } from '../engine/grammar.ts';
export { signed } from '../engine/roll-words.ts';
export { piecesFor, type Say, speaker, type Word, type Words } from '../engine/speaker.ts';
