const END_OF_TEXT = 0x10000
let letters = new Uint32Array(256)

/** Sixty-four bits that tell whether content has changed. It is no defence against forgery. */
export class Fingerprint {
  #low = 0x243f6a88
  #high = 0x13198a2e

  /** For anything that JSON can hold. The order of an object's keys doesn't matter. */
  static of(value: unknown): string {
    const print = new Fingerprint()
    print.#addValue(value)
    return print.toString()
  }

  #addValue(value: unknown): void {
    if (typeof value === 'bigint') return this.#addText(String(value))
    if (typeof value !== 'object' || value === null) return this.#addText(JSON.stringify(value) ?? '')
    if (Array.isArray(value)) {
      this.#addText(`[${value.length}`)
      return value.forEach((item) => this.#addValue(item))
    }
    const fields = Object.entries(value).filter(([, field]) => field !== undefined)
    this.#addText('{')
    this.#addValue(fields.toSorted(([a], [b]) => (a < b ? -1 : 1)))
  }

  #addText(text: string): void {
    if (text.length >= letters.length) letters = new Uint32Array(text.length + 1)
    for (let i = 0; i < text.length; i++) letters[i] = text.charCodeAt(i)
    letters[text.length] = END_OF_TEXT
    this.add(letters, text.length + 1)
  }

  add(numbers: Uint32Array, count = numbers.length): this {
    let low = this.#low | 0
    let high = this.#high | 0
    for (let i = 0; i < count; i++) {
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
