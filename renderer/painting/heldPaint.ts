import type { Paint, Stamp } from '../../shared/edit/paint/paint'
import type { Tileset } from '../../shared/level/tileset'
import type { Editor } from '../editor/Editor'

/** Paint that outlives edits and changes of tab, with the id of the document that it came from. */
export type Held<P extends Paint> = P & { readonly documentId?: string }

export function hold<P extends Paint>(editor: Editor, paint: P): Held<P> {
  return { ...paint, documentId: editor.document.id }
}

/** A slot can pass to another tileset, but no one edit changes both a tileset's name and its image. */
function isVersionOf(held: Tileset, other: Tileset): boolean {
  const sameImage = held.sheet !== null && held.sheet.image.path === other.sheet?.image.path
  return held.slot === other.slot && (held.name === other.name || sameImage)
}

/** The paint with its tilesets as they are now. One that has been removed or closed stays as it was. */
export function refreshed<P extends Pick<Held<Stamp>, 'tilesets' | 'documentId'>>(
  editor: Editor,
  paint: P,
): P {
  const source = paint.documentId === undefined ? undefined : editor.documents.find(paint.documentId)
  if (!source) return paint
  const current = source.level.tilesets
  const tilesets = paint.tilesets.map((held) => current.find((other) => isVersionOf(held, other)) ?? held)
  return tilesets.every((tileset, i) => tileset === paint.tilesets[i]) ? paint : { ...paint, tilesets }
}
