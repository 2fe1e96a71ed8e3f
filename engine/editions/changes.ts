/** A value of the book's, or a field of an entity or a hex. */
export interface Holder {
  /** A field's is `kind.name`. */
  name: string;
  /** Missing if the sheet does not show it, so that no notice gives a secret away. */
  label?: string | undefined;
  /** Whose field it is, as the reader knows them. */
  owner?: string | undefined;
}

/** One thing that a saved game has lost to an edit. Rewording and renaming lose nothing. */
export type Change =
  /** Play has gone back to the checkpoint, with the sheet as it was there. So many of the player's choices are undone. */
  | { kind: 'checkpoint'; choices: number }
  /** The player's place has gone, and play goes on in the section named `to`. The sheet is kept. */
  | { kind: 'moved'; to: string }
  /** The same, where only the book's start was left to go on from. */
  | { kind: 'start' }
  /** A section that had been called has gone, and play goes on as if it had returned. The sheet is kept. */
  | { kind: 'skipped' }
  /** The game had stopped at a fault or an unwritten section, and can now go on. */
  | { kind: 'reopened' }
  /** Lasting effects have ended. One that the player was never told of has an empty label. */
  | { kind: 'effects-lost'; labels: string[] }
  /** An item has left a list, or a value has gone back to its start, because the book no longer has `what` it held. */
  | ({ kind: 'lost'; what?: string | undefined } & Holder)
  /** The book no longer has this value, which held something. */
  | ({ kind: 'removed' } & Holder)
  /** The value has gone back to its start: it has another type now, or what it held is lost. */
  | ({ kind: 'reset' } & Holder)
  | ({ kind: 'bounded'; from: number; to: number } & Holder)
  /** The party's hex has gone from the map, and it stands in the nearest. */
  | { kind: 'off-map'; from: string; to: string };

export type RestoreNotice = Change['kind'];
