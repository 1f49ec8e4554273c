/** Remembers what was worked out for a value, for as long as all else that it depends on is the same. */
export function remembered<Key extends object, Value>(): (
  key: Key,
  inputs: unknown[],
  work: () => Value,
) => Value {
  const cache = new WeakMap<Key, { inputs: unknown[]; value: Value }>()
  return (key, inputs, work) => {
    const known = cache.get(key)
    if (known?.inputs.every((input, i) => input === inputs[i])) return known.value
    const value = work()
    cache.set(key, { inputs, value })
    return value
  }
}
