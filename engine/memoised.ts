/** Works out the result once for each object, which must not change afterwards. */
export function memoised<Key extends object, Result>(work: (key: Key) => Result): (key: Key) => Result {
  const known = new WeakMap<Key, Result>();
  return (key) => {
    const earlier = known.get(key);
    if (earlier !== undefined) return earlier;
    const result = work(key);
    known.set(key, result);
    return result;
  };
}
