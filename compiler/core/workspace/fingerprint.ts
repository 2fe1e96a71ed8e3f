function withoutPlaces(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  if (value instanceof Map || value instanceof Set) return [...value];
  const isPlace = 'source' in value && 'start' in value;
  if ('file' in value && 'text' in value) return value.text;
  return isPlace || Object.getPrototypeOf(value) !== Object.prototype ? undefined : value;
}

/** The same text for data that says the same, wherever it was written. Functions and instances of classes are left out. */
export const fingerprint = (data: unknown): string => JSON.stringify(data, withoutPlaces);
