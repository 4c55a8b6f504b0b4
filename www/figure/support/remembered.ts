/** A function that does its work once for each object. */
export function remembered<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => (values.has(key) ? values : values.set(key, work(key))).get(key) as Value;
}

/** A place for one value for each object. The value is worked out again when its `version` changes. */
export function cache<Value>(): (owner: object, work: () => Value, version?: string) => Value {
  const slotOf = remembered((_: object): { value?: Value; version?: string } => ({}));
  return (owner, work, version = "") => {
    const slot = slotOf(owner);
    if (slot.version !== version) Object.assign(slot, { value: work(), version });
    return slot.value as Value;
  };
}
