/** The same numbers, with room for as many again. */
export function doubled(numbers: Int32Array): Int32Array<ArrayBuffer> {
  const grown = new Int32Array(2 * numbers.length)
  grown.set(numbers)
  return grown
}
