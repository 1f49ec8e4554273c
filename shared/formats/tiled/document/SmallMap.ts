/** With more keys than this, a search would be slower than an index. */
const MOST_SEARCHED = 24

/**
 * A `Map` for an element's handful of attributes. A crowded map makes a million of them, and making and growing the
 * real thing is most of what reading and writing it would cost.
 */
export class SmallMap<Value> implements Map<string, Value> {
  readonly #keys: string[]
  readonly #values: Value[]
  #places: Map<string, number> | undefined

  /** Takes over the lists. The keys must all differ. */
  constructor(keys: string[] = [], values: Value[] = []) {
    this.#keys = keys
    this.#values = values
  }

  get size(): number {
    return this.#keys.length
  }

  get [Symbol.toStringTag](): string {
    return 'SmallMap'
  }

  #placeOf(key: string): number {
    const keys = this.#keys
    if (keys.length > MOST_SEARCHED) return this.#indexed().get(key) ?? -1
    for (let place = 0; place < keys.length; place++) if (keys[place] === key) return place
    return -1
  }

  #indexed(): Map<string, number> {
    return (this.#places ??= new Map(this.#keys.map((key, place) => [key, place])))
  }

  has(key: string): boolean {
    return this.#placeOf(key) >= 0
  }

  get(key: string): Value | undefined {
    const place = this.#placeOf(key)
    return place < 0 ? undefined : this.#values[place]
  }

  set(key: string, value: Value): this {
    const place = this.#placeOf(key)
    if (place < 0) return this.add(key, value)
    this.#values[place] = value
    return this
  }

  /** For a key that it is known not to have. */
  add(key: string, value: Value): this {
    this.#places?.set(key, this.#keys.length)
    this.#keys.push(key)
    this.#values.push(value)
    return this
  }

  delete(key: string): boolean {
    const place = this.#placeOf(key)
    if (place >= 0) this.#remove(place, 1)
    return place >= 0
  }

  clear(): void {
    this.#remove(0, this.size)
  }

  #remove(place: number, count: number): void {
    this.#keys.splice(place, count)
    this.#values.splice(place, count)
    this.#places = undefined
  }

  forEach(visit: (value: Value, key: string, map: this) => void): void {
    for (let place = 0; place < this.#keys.length; place++)
      visit(this.#values[place]!, this.#keys[place]!, this)
  }

  keys(): MapIterator<string> {
    return this.#keys.values()
  }

  values(): MapIterator<Value> {
    return this.#values.values()
  }

  entries(): MapIterator<[string, Value]> {
    return this.#keys.map((key, place): [string, Value] => [key, this.#values[place]!]).values()
  }

  [Symbol.iterator](): MapIterator<[string, Value]> {
    return this.entries()
  }
}

export const isMap = (value: unknown): value is Map<string, unknown> =>
  value instanceof SmallMap || value instanceof Map
