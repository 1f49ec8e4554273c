import { createHash } from 'node:crypto'

// A log is a row of frames: a length, a checksum, and that many bytes.
const FRAME_HEADER_BYTES = 12

const checksum = (bytes: Uint8Array): Buffer => createHash('sha256').update(bytes).digest().subarray(0, 8)

export function frame(bytes: Uint8Array): Uint8Array[] {
  const length = Buffer.alloc(4)
  length.writeUInt32LE(bytes.length)
  return [length, checksum(bytes), bytes]
}

/** The frames before the first torn one, and the offset at which they end. */
export function wholeFrames(log: Buffer): { frames: Uint8Array[]; end: number } {
  const frames: Uint8Array[] = []
  let end = 0
  while (end + FRAME_HEADER_BYTES <= log.length) {
    const start = end + FRAME_HEADER_BYTES
    const bytes = log.subarray(start, start + log.readUInt32LE(end))
    if (!checksum(bytes).equals(log.subarray(end + 4, start))) break
    frames.push(new Uint8Array(bytes))
    end = start + bytes.length
  }
  return { frames, end }
}
