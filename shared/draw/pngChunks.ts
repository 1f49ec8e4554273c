export const PNG_SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a)

export interface PngChunk {
  readonly type: string
  readonly data: Uint8Array
  /** With its length and type before the data, and its checksum after. */
  readonly whole: Uint8Array
}

export function isPng(bytes: Uint8Array): boolean {
  return PNG_SIGNATURE.every((byte, i) => bytes[i] === byte)
}

/** A PNG file's chunks up to its last. Throws if the file ends before that. */
export function pngChunks(bytes: Uint8Array): PngChunk[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  const chunks: PngChunk[] = []
  for (let at = PNG_SIGNATURE.length; chunks.at(-1)?.type !== 'IEND';) {
    const end = at + 12 + view.getUint32(at)
    if (end > bytes.length) throw new RangeError('The PNG is cut short')
    const whole = bytes.subarray(at, end)
    chunks.push({ type: String.fromCharCode(...whole.subarray(4, 8)), data: whole.subarray(8, -4), whole })
    at = end
  }
  return chunks
}
