/** A function that does its work once for each object. */
export function remembered<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => (values.has(key) ? values : values.set(key, work(key))).get(key) as Value;
}

/** A place for one value for each object and `version`. It keeps the `most` versions that were worked out last. */
export function cache<Value>(most = 1): (owner: object, work: () => Value, version?: string) => Value {
  const valuesOf = remembered((_: object) => new Map<string, Value>());
  return (owner, work, version = "") => {
    const values = valuesOf(owner);
    if (!values.has(version)) values.set(version, work());
    if (values.size > most) values.delete(values.keys().next().value as string);
    return values.get(version) as Value;
  };
}
