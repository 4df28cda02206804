/** Computes a value once for each object, and lets it go with the object. Datasets are immutable, so this is safe. */
export function oncePer<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

/** Computes a constant on first use, so that a command which does not need it does not wait for it. */
export function lazy<Value>(compute: () => Value): () => Value {
  const once = oncePer(compute);
  return () => once(compute);
}

/**
 * Remembers a quick function's value for some texts, and forgets them all when it has the most. Keeping track of the
 * least recently used would cost about as much as it saves.
 */
export function remembering<Value extends object | string>(
  most: number,
  compute: (text: string) => Value,
): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      if (known.size >= most) known.clear();
      value = compute(text);
      known.set(text, value);
    }
    return value;
  };
}
