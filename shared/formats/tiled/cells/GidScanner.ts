import { COMMA, QUOTE, skipSpace } from '../../json/jsonBytes'
import { countLines } from '../document/parseXml'

const ZERO = 0x30
const OPEN_TAG = 0x3c
const CLOSE_TAG = 0x3e
const GID_START = '<tile gid="'.length
const SHORT_DIGITS = 9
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
    return countLines(this.bytes.subarray(0, this.#at))
  }

  get atEnd(): boolean {
    return skipSpace(this.bytes, this.#at) >= this.bytes.length
  }

  /** Gives how many it read. It stops short at the end, and at anything that isn't a gid. */
  fill(row: Uint32Array): number {
    return this.encoding === 'csv' ? this.#fillFromCsv(row) : this.#fillFromElements(row)
  }

  #fillFromCsv(row: Uint32Array): number {
    let count = this.#readShortGids(row, 0)
    while (count < row.length && this.#readAnyGid(row, count)) count = this.#readShortGids(row, count + 1)
    return count
  }

  /** Nearly every cell is a few digits and a comma, which this reads in small integers with few checks. */
  #readShortGids(row: Uint32Array, count: number): number {
    const { bytes } = this
    const end = bytes.length - SHORT_DIGITS - 1
    let at = this.#at
    while (count < row.length && at < end) {
      let gid = bytes[at]! - ZERO
      if (gid < 0 || gid > 9) break
      let next = at + 1
      let digit = bytes[next]! - ZERO
      while (digit >= 0 && digit <= 9 && next - at < SHORT_DIGITS) {
        gid = (gid * 10 + digit) | 0
        digit = bytes[++next]! - ZERO
      }
      if (digit !== COMMA - ZERO) break
      row[count++] = gid
      at = next + 1
    }
    this.#at = at
    return count
  }

  #readAnyGid(row: Uint32Array, index: number): boolean {
    const { bytes } = this
    this.#at = skipSpace(bytes, this.#at)
    let at = this.#at
    let gid = 0
    for (; at < bytes.length && bytes[at]! >= ZERO && bytes[at]! <= ZERO + 9; at++)
      gid = gid * 10 + bytes[at]! - ZERO
    if (at === this.#at || gid > MAX_GID) return false
    at = skipSpace(bytes, at)
    if (at < bytes.length && bytes[at] !== COMMA) return false
    row[index] = gid
    this.#at = at + 1
    return true
  }

  #fillFromElements(row: Uint32Array): number {
    const { bytes } = this
    for (let count = 0; count < row.length; count++) {
      this.#at = skipSpace(bytes, this.#at)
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
