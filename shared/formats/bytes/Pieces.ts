/** A file's text, with its cells made only as they are consumed. */
export type Piece = string | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>

/** Enough to make a string so large that the garbage collector never copies it. */
const WORDS_IN_PIECE = 1 << 14

/** Joins text as it comes, since holding on to millions of short strings is what makes printing slow. */
export class Pieces<Cells extends Piece = Piece> {
  readonly #pieces: (string | Cells)[] = []
  readonly #words: string[] = []

  push(text: string): void {
    if (this.#words.push(text) >= WORDS_IN_PIECE) this.finish()
  }

  wrap(before: string, cells: Cells, after: string): void {
    this.push(before)
    this.finish().push(cells)
    this.push(after)
  }

  /** The pieces so far. */
  finish(): (string | Cells)[] {
    this.#pieces.push(this.#words.splice(0).join(''))
    return this.#pieces
  }
}
