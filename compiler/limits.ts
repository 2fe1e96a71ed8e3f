const MEGABYTE = 1024 * 1024;

/** What the compiler refuses, each far above any real book. docs/limits.md states them, with those of play. */
export const LIMITS = {
  importBytes: 64 * MEGABYTE,
} as const;

export const megabytes = (bytes: number): string => `${bytes / MEGABYTE} MB`;
