/** Sixty-four bits that tell whether content has changed. It is no defence against forgery. */
export class Fingerprint {
  #low = 0x243f6a88
  #high = 0x13198a2e

  /** For anything that JSON can hold. The order of an object's keys doesn't matter. */
  static of(value: unknown): string {
    const text = JSON.stringify(value, (_, part: unknown) => {
      if (typeof part !== 'object' || part === null || Array.isArray(part)) return part
      return Object.fromEntries(Object.entries(part).toSorted(([a], [b]) => (a < b ? -1 : 1)))
    })
    return new Fingerprint().add(new Uint32Array(new TextEncoder().encode(text))).toString()
  }

  add(numbers: Uint32Array): this {
    let low = this.#low | 0
    let high = this.#high | 0
    for (let i = 0; i < numbers.length; i++) {
      low = Math.imul(low ^ numbers[i]!, 0x9e3779b1)
      low ^= low >>> 15
      high = (Math.imul(high ^ (high >>> 13), 0x85ebca6b) + low) | 0
    }
    this.#low = low
    this.#high = high
    return this
  }

  toString(): string {
    return `${(this.#low >>> 0).toString(36)}-${(this.#high >>> 0).toString(36)}`
  }
}
