import { findTileset } from '../../../shared/edit/tilesets/updateTileset'
import { BUILT_IN_SLOT, BUILT_IN_TILESET, isOwnArt } from '../../../shared/level/builtInTiles'
import { slotOf, type Cell } from '../../../shared/level/cell'
import { layersOfType } from '../../../shared/level/layerTree'
import type { Level } from '../../../shared/level/level'
import type { Tileset } from '../../../shared/level/tileset'
import { defineState } from '../../editor/defineState'
import type { Editor } from '../../editor/Editor'
import { useActiveDocument, useEditor, useEditorState, useLevel } from '../../editor/useEditor'
import { objectSettingsState, PLACE_OBJECT_ID } from '../../objects/objectSettings'
import { brushState, choiceOf, chooseTiles, currentPaint } from '../../painting/brush'
import { aimAtLayerFor } from './valueTargets'

interface Palette {
  /** The tileset that each open level shows, by the document's id. */
  readonly slots: Readonly<Record<string, number>>
  /** How wide the user has zoomed each tileset's tiles, by document and slot. */
  readonly tileWidths: Readonly<Record<string, number | null>>
  /** Random painting that Ctrl+click switched on ends with the next plain choice; the user's own stays on. */
  readonly isRandomByCollecting?: boolean
}

export const paletteState = defineState<Palette>(() => ({ slots: {}, tileWidths: {} }))

/** Until one is chosen, a tileset whose file is missing comes first, since its notice is the way to find it. */
function tilesetToShow(level: Level, slot: number | undefined): Tileset {
  if (slot === BUILT_IN_SLOT) return BUILT_IN_TILESET
  return (
    findTileset(level, slot ?? 0) ??
    level.tilesets.find(({ missing }) => missing) ??
    level.tilesets.find(isOwnArt) ??
    BUILT_IN_TILESET
  )
}

export function shownTileset(editor: Editor): Tileset {
  return tilesetToShow(editor.level, editor.get(paletteState).slots[editor.document.id])
}

export function useShownTileset(): Tileset {
  const id = useActiveDocument((document) => document.id)
  const slot = useEditorState(paletteState, ({ slots }) => slots[id])
  return useLevel((level) => tilesetToShow(level, slot))
}

export function showTileset(editor: Editor, slot: number): void {
  editor.set(paletteState, ({ slots }) => ({ slots: { ...slots, [editor.document.id]: slot } }))
}

export function useTileWidth(slot: number): [number | null, (width: number | null) => void] {
  const editor = useEditor()
  const key = `${useActiveDocument((document) => document.id)} ${slot}`
  return [
    useEditorState(paletteState, ({ tileWidths }) => tileWidths[key] ?? null),
    (width) =>
      editor.set(paletteState, ({ tileWidths }) => ({ tileWidths: { ...tileWidths, [key]: width } })),
  ]
}

/** In such a level, a chosen tile is meant to be placed as an object. */
function isMadeOfObjects(level: Level): boolean {
  return layersOfType(level, 'tiles').length === 0 && layersOfType(level, 'objects').length > 0
}

export function takeStamp(editor: Editor, rows: readonly (readonly Cell[])[]): void {
  if (isMadeOfObjects(editor.level)) {
    if (editor.get(objectSettingsState).isFromPalette) editor.set(objectSettingsState, { typeName: '' })
    editor.set(objectSettingsState, { shape: 'tile', isFromPalette: false })
    editor.tools.choose(PLACE_OBJECT_ID)
  }
  aimAtLayerFor(editor, rows.flat().find(Boolean) ?? 0)
  chooseTiles(editor, rows, editor.get(paletteState).isRandomByCollecting ? { random: false } : {})
  editor.set(paletteState, { isRandomByCollecting: false })
}

/** Adds a tile to those that are painted at random, or takes it out again. */
export function collectTile(editor: Editor, cell: Cell): void {
  const cells = new Set(choiceOf(currentPaint(editor), editor.level).cells)
  if (!cells.delete(cell) || cells.size === 0) cells.add(cell)
  if (!editor.get(brushState).random) editor.set(paletteState, { isRandomByCollecting: true })
  chooseTiles(editor, [[...cells]], { random: true })
}

export function followPicks(editor: Editor): void {
  // A pick from the level turns the palette to what was picked.
  editor.watch(brushState, (brush, before) => {
    if (brush.stamp === before.stamp && brush.terrain === before.terrain) return
    const { cells, terrain } = choiceOf(currentPaint(editor, brush), editor.level)
    const slots = terrain ? [terrain.slot] : Array.from(cells, slotOf)
    if (slots.length > 0 && !slots.includes(shownTileset(editor).slot)) showTileset(editor, slots[0]!)
  })
}
