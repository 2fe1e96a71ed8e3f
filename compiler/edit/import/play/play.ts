// Makes the genre's regular sentences play, where their meaning is certain, and lists the rest.

import { type Draft, quoted } from '../draft.ts';
import type { Line } from '../lines.ts';
import { withChange } from './changes.ts';
import { fightIn, isStatLine } from './fights.ts';
import { rollAt } from './rolls.ts';
import { hasLink, opensBranch, plainOf, type Sentence, sentencesOf, textOf } from './sentences.ts';

/** The book has the classic library's three scores, and fights or tests luck as that does. */
export const isClassic = (lines: Line[]): boolean =>
  ['skill', 'stamina', 'luck'].every((score) => lines.some(({ text }) => text.toLowerCase().includes(score))) &&
  lines.some(({ text }) => text.length < 2000 && (isStatLine(plainOf(text)) || /test your luck/i.test(text)));

const DICE = /\b(?:\d?d\d{1,3}|dice|(?:a|one|the) die|test your|random number|if you roll)\b/i;
const SCORE = /\p{Lu}{4}.{0,30}\d|\d.{0,30}\p{Lu}{4}/u;
const THINGS =
  /\b(?:skill|stamina|luck) (?:points?|score)|\d (?:skill|stamina|luck|points?)\b|\b(?:gold pieces?|provisions|codewords?|adventure sheet|action chart|equipment|inventory|backpack)\b/i;
const GATE =
  /\b(?:if you (?:still |do not |don['’]t )?(?:have|possess|own|know|carry|are (?:carrying|wearing))|if your|do you (?:have|possess))\b/i;

function listUnplayed(sentences: Sentence[], body: Line[], draft: Draft): void {
  const typed = body.map(({ text }) => plainOf(text));
  let at = 0;
  for (const sentence of sentences) {
    const words = sentence.plain.replace(/:(?:go|see)\[([^\]]*)\]/g, '$1');
    const unlinked = sentence.plain.replace(/:(?:go|see)\[[^\]]*\]|\]\([^)]*\)/g, '');
    const isGate = GATE.test(words);
    if (!isGate && ![DICE, SCORE, THINGS].some((pattern) => pattern.test(unlinked))) continue;
    const opening = plainOf(sentence.text.split(/\n|:go\[|:see\[|\\|\[/, 1)[0] ?? '');
    const found = typed.slice(at, at + 200).findIndex((line) => line.includes(opening));
    at += Math.max(0, found);
    const effect = hasLink(sentence) ? 'Its way is open to every player' : 'It does nothing in play';
    draft.note(body[at]?.number ?? 1, 'unconverted', `${quoted(words)} is kept as text. ${effect}.`);
  }
}

/** It is `dice` for a book whose scores are not the classic ones. */
export type Converts = 'nothing' | 'dice' | 'classic';

export function withPlay(markdown: string, body: Line[], converts: Converts, draft: Draft): string {
  const sentences = sentencesOf(markdown);
  const played = new Set<Sentence>();
  const isPlain = converts !== 'nothing' && !/[`<]/.test(markdown);
  const classic = isPlain && converts === 'classic';
  const change = (sentence: Sentence): Sentence => {
    const text = classic && withChange(sentence);
    if (text) played.add(Object.assign(sentence, { text }));
    return sentence;
  };
  const branch = sentences.findIndex(opensBranch);
  // The sentence that opens a branch is still read by everyone: "Lose 2 STAMINA and turn to 5".
  for (const sentence of sentences.slice(0, branch < 0 ? undefined : branch + 1))
    if (!sentence.gap.trim()) change(sentence);

  const fight = classic ? fightIn(sentences, (sentence) => played.has(sentence)) : undefined;
  const order = sentences[branch];
  const roll =
    isPlain && order && !sentences.some(({ plain }) => isStatLine(plain))
      ? rollAt(order, sentences.slice(branch + 1))
      : undefined;
  let blocks = [textOf(sentences)];
  let left = sentences;
  if (fight) {
    const [before, after] = [sentences.slice(0, fight.from), sentences.slice(fight.to)];
    blocks = [textOf(before), fight.markdown, textOf(after)];
    left = [...before, ...after];
  } else if (roll && (classic || !roll.isClassic)) {
    const results = roll.results.map(([label, text]) => ({ label, sentence: change({ gap: '', text, plain: text }) }));
    const list = results.map(({ label, sentence }) => `- ${label}: ${sentence.text}`);
    blocks = [textOf(sentences.slice(0, branch + 1)), roll.directive, list.join('\n')];
    left = [...sentences.slice(0, branch), ...results.map(({ sentence }) => sentence)];
  }
  listUnplayed(
    left.filter((sentence) => !played.has(sentence)),
    body,
    draft,
  );
  return left === sentences && played.size === 0 ? markdown : blocks.filter(Boolean).join('\n\n');
}
