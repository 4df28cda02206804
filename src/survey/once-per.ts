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
