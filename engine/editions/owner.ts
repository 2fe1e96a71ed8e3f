/** A book with no `id` is known by its text, since its title may change and may be another's too. */

import type { BookInfo } from '../../schema/graph.ts';
import type { StoredSave } from '../../schema/save.ts';
import type { Rulebook } from '../rulebook.ts';
import { eachObject } from '../walk.ts';
import { migrate } from './migrate.ts';
import { refusal } from './refusal.ts';

/** The share of a journal's phrases that must still be in the book, by what else speaks for its being the same book. */
export const ENOUGH = { titleAndAddress: 0.125, address: 0.4, title: 0.6 };

/** With fewer phrases than this, one edit could change them all. */
const FEW = 6;

const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{M}]+/gu;
const TEXTS = ['children', 'text', 'label', 'report', 'prompt'];

/** Every run of three words in the prose, and every shorter piece of it whole. */
function addPhrases(piece: unknown, phrases: Set<string>): Set<string> {
  eachObject(piece, (node) => {
    for (const text of TEXTS.flatMap((key) => (Array.isArray(node[key]) ? node[key] : []))) {
      const words = typeof text === 'string' ? (text.toLowerCase().match(WORD) ?? []) : [];
      for (let at = 0; at < Math.max(words.length - 2, Math.min(words.length, 1)); at++)
        phrases.add(words.slice(at, at + 3).join(' '));
    }
  });
  return phrases;
}

/** Whether enough of the story in the save's journal is in this book. */
export function resembles(book: Rulebook, { journal, now }: StoredSave, enough: number): boolean {
  const read = [
    ...addPhrases(
      journal.filter(({ kind }) => kind === 'text' || kind === 'answer'),
      new Set(),
    ),
  ];
  if (enough === ENOUGH.titleAndAddress) {
    // A translation changes every word and none of the code.
    const visited = Object.keys(now.position.visited);
    const isSameCode = Object.entries(now.hashes).every(([unit, hash]) => book.find(unit)?.hash === hash);
    if (read.length < FEW || (isSameCode && visited.length > 2 && visited.every((id) => book.find(id)))) return true;
  }
  const written = new Set<string>();
  const isAmong = (units: string[]): boolean => {
    for (const unit of new Set(units)) addPhrases(book.find(unit)?.code, written);
    return read.length > 0 && read.filter((phrase) => written.has(phrase)).length >= enough * read.length;
  };
  // The whole book may have to be fetched, so the sections that were read come first.
  const sections = journal.flatMap((entry) => (entry.kind === 'section' ? [entry.id] : []));
  return isAmong([book.graph.start, ...sections]) || isAmong(book.loaded);
}

/** Whether this is the id that the book would have if it gave none. */
export function isIdOfTitle(id: string, { title }: BookInfo): boolean {
  const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  return letters(id) === letters(title);
}

/** Throws a `SaveError` for a save that is damaged or belongs to another book. */
export function checkOwner(book: Rulebook, stored: StoredSave): void {
  const save = migrate(stored);
  const info = book.graph.book;
  // Version 1 does not say whether its id was the author's or the title's.
  const wasUnnamed =
    stored.version === 1 ? info.unnamed || isIdOfTitle(String(save.book), info) : save.outline.unnamed === save.book;
  const isOwn =
    save.book === info.id
      ? !info.unnamed || resembles(book, save, ENOUGH.titleAndAddress)
      : wasUnnamed && resembles(book, save, ENOUGH.title);
  if (!isOwn) throw refusal('foreign', String(save.book));
}
