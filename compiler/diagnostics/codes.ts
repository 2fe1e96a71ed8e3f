/** Every diagnostic's code, with its severity. */
export const CODES = {
  'bad-file': 'error',
  schema: 'error',
  'bad-directive': 'error',
  'bad-expression': 'error',
  'bad-rule': 'error',
  'bad-heading': 'error',
  'bad-arguments': 'error',
  'unknown-section': 'error',
  'duplicate-section': 'error',
  'unknown-table': 'error',
  'unknown-variable': 'error',
  'unknown-name': 'error',
  'duplicate-name': 'error',
  'type-mismatch': 'error',
  'table-gap': 'error',
  'table-overlap': 'error',
  'dead-end': 'error',
  'discarded-link': 'error',
  'unreachable-section': 'warning',
  'no-way-out': 'warning',
  'unlinked-reference': 'warning',
  todo: 'warning',
} as const satisfies Record<string, 'error' | 'warning'>;

export type Code = keyof typeof CODES;
