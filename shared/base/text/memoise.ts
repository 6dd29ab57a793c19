const ENTRIES = 20_000;
/** V8 keeps a whole text alive for as long as a slice this long is, so the cache holds a copy. */
const SHORTEST_SLICE = 13;

/**
 * Remembers results in two generations, so that memory is bounded and frequent words stay. A hit costs one `Map`
 * look-up, which matters on a path that every token takes.
 */
export function memoise<Value>(compute: (key: string) => Value): (key: string) => Value {
  let young = new Map<string, Value>();
  let old = new Map<string, Value>();
  return (key) => {
    const known = young.get(key);
    if (known !== undefined) return known;
    const copy = key.length < SHORTEST_SLICE ? key : ` ${key}`.slice(1);
    const value = old.get(copy) ?? compute(copy);
    if (young.size >= ENTRIES) [old, young] = [young, new Map()];
    young.set(copy, value);
    return value;
  };
}

/** Remembers what is worked out from an object, for as long as the object lives. */
export function memoiseWeakly<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = compute(key);
      known.set(key, value);
    }
    return value;
  };
}
