/** One bit for each of a list's zeros and ones, which makes a huge level's map cheap to keep and to send. */
export function packFlags(flags: Uint8Array): Uint8Array {
  const packed = new Uint8Array((flags.length + 7) >> 3)
  for (let i = 0; i < flags.length; i++) packed[i >> 3]! |= flags[i]! << (i & 7)
  return packed
}

export function hasFlag(packed: Uint8Array, index: number): boolean {
  return (packed[index >> 3]! & (1 << (index & 7))) !== 0
}
