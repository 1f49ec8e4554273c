import type { Piece } from '../../bytes/Pieces'
import type { Element, Syntax } from './element'
import { elementToJson } from './jsonElements'
import { printJson } from './printJson'
import { printXml } from './printXml'
import type { Lose, Style } from './style'

const PIECE_LENGTH = 1 << 16

export function printDocument(root: Element, syntax: Syntax, style: Style, lose: Lose): Piece[] {
  return syntax === 'xml' ? printXml(root, style, lose) : printJson(elementToJson(root, lose), style)
}

/** For a document with no cells. */
export function joinPieces(pieces: readonly Piece[]): string {
  return pieces.filter((piece) => typeof piece === 'string').join('')
}

/** Gathers the small pieces, so that each write is worth making. */
export async function* streamPieces(pieces: readonly Piece[]): AsyncGenerator<string | Uint8Array> {
  const decoder = new TextDecoder()
  let text = ''
  for (const piece of pieces) {
    if (typeof piece === 'string' && text.length < PIECE_LENGTH) {
      text += piece
      continue
    }
    for await (const part of typeof piece === 'string' ? [piece] : piece) {
      if (text.length + part.length < PIECE_LENGTH) {
        text += typeof part === 'string' ? part : decoder.decode(part)
      } else {
        yield* [text, part]
        text = ''
      }
    }
  }
  yield text
}
