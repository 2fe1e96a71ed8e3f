import type { Save } from '../../schema/save.ts';
import { CURRENT_SLOT, readStored, storagePrefix, storedKeys, writeStored } from '../storage.ts';

/** A point to undo to. Its journal and trail are the first part of the present ones. */
export type Step = Pick<Save, 'now' | 'checkpoints'> & { trail: number };

/** What is stored for one game. */
export interface Slot {
  version: 1;
  name: string;
  /** In milliseconds since 1970. */
  played: number;
  edition: string;
  save: Save;
  undo: Step[];
}

export interface Settings {
  askAlways: boolean;
  ownDice: boolean;
  shortcuts: boolean;
}

const GAME = 'game:';
const SETTINGS = 'settings';

export const randomName = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => 'abcdefghjkmnpqrstuvwxyz23456789'[byte % 31]).join(
    '',
  );

export function parsed<Value>(text: string | null): Partial<Value> | undefined {
  try {
    return JSON.parse(text ?? '') ?? undefined;
  } catch {
    return undefined;
  }
}

/** One book's saved games and settings. What the browser will not store is held here until the page closes. */
export class Slots {
  private readonly prefix: string;
  private readonly unstored = new Map<string, string>();

  constructor(bookId: string) {
    this.prefix = storagePrefix(bookId);
  }

  get ids(): string[] {
    const keys = new Set([...storedKeys(), ...this.unstored.keys()]);
    const start = this.prefix + GAME;
    return [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
  }

  get current(): string | null {
    return this.get(CURRENT_SLOT);
  }

  set current(id: string) {
    this.set(CURRENT_SLOT, id);
  }

  get settings(): Settings {
    return { askAlways: false, ownDice: false, shortcuts: true, ...parsed<Settings>(this.get(SETTINGS)) };
  }

  set settings(settings: Settings) {
    this.set(SETTINGS, JSON.stringify(settings));
  }

  read(id: string): string | null {
    return this.get(GAME + id);
  }

  /** What another tab would find in the slot. */
  stored(id: string): string | null {
    return readStored(this.prefix + GAME + id);
  }

  isUnstored(id: string): boolean {
    return this.unstored.has(this.prefix + GAME + id);
  }

  /** Short of room, it gives up the steps to undo before it gives up the game. */
  write(id: string, slot: Slot): void {
    if (!this.set(GAME + id, JSON.stringify(slot))) this.set(GAME + id, JSON.stringify({ ...slot, undo: [] }));
  }

  remove(id: string): void {
    this.unstored.delete(this.prefix + GAME + id);
    writeStored(this.prefix + GAME + id, null);
  }

  private get(name: string): string | null {
    return this.unstored.get(this.prefix + name) ?? readStored(this.prefix + name);
  }

  private set(name: string, text: string): boolean {
    const key = this.prefix + name;
    if (writeStored(key, text)) this.unstored.delete(key);
    else this.unstored.set(key, text);
    return !this.unstored.has(key);
  }
}
