const [NEWLINE, SPACE, COMMA, ZERO, OPEN_TAG, CLOSE_TAG, QUOTE] = [0x0a, 0x20, 0x2c, 0x30, 0x3c, 0x3e, 0x22]
const GID_START = '<tile gid="'.length
const MAX_GID = 0xffffffff

/** Reads gids straight from a file's bytes: numbers between commas, or `<tile gid="…"/>` elements. */
export class GidScanner {
  #at = 0

  constructor(
    readonly bytes: Uint8Array,
    readonly encoding: 'csv' | 'xml',
  ) {}

  /** How many lines the scanner has passed. */
  get lines(): number {
    return this.bytes.subarray(0, this.#at).reduce((count, byte) => count + +(byte === NEWLINE), 0)
  }

  get atEnd(): boolean {
    return this.bytes.subarray(this.#at).every((byte) => byte <= SPACE)
  }

  /** Gives how many it read. It stops short at the end, and at anything that isn't a gid. */
  fill(row: Uint32Array): number {
    return this.encoding === 'csv' ? this.#fillFromCsv(row) : this.#fillFromElements(row)
  }

  #fillFromCsv(row: Uint32Array): number {
    const { bytes } = this
    const end = bytes.length
    let at = this.#at
    let count = 0
    while (count < row.length) {
      while (at < end && bytes[at]! <= SPACE) at++
      const first = at
      let gid = 0
      for (let digit = 0; at < end && (digit = bytes[at]! - ZERO) >= 0 && digit <= 9; at++)
        gid = gid * 10 + digit
      const last = at
      while (at < end && bytes[at]! <= SPACE) at++
      if (last === first || gid > MAX_GID || (at < end && bytes[at++] !== COMMA)) {
        at = first
        break
      }
      row[count++] = gid
    }
    this.#at = at
    return count
  }

  #fillFromElements(row: Uint32Array): number {
    const { bytes } = this
    for (let count = 0; count < row.length; count++) {
      while (bytes[this.#at]! <= SPACE) this.#at++
      const close = bytes.indexOf(CLOSE_TAG, this.#at)
      if (bytes[this.#at] !== OPEN_TAG || close < 0) return count
      let [at, gid] = [this.#at + GID_START, 0]
      for (; at < close && bytes[at]! >= ZERO && bytes[at]! <= ZERO + 9; at++)
        gid = gid * 10 + bytes[at]! - ZERO
      if (gid > MAX_GID || (at < close && bytes[at] !== QUOTE)) return count
      row[count] = gid
      this.#at = close + 1
    }
    return row.length
  }
}
