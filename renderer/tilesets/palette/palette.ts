import { create } from 'zustand'
import { findTileset } from '../../../shared/edit/tilesets/updateTileset'
import { BUILT_IN_SLOT, BUILT_IN_TILESET } from '../../../shared/level/builtInTiles'
import { slotOf, type Cell } from '../../../shared/level/cell'
import { layersOfType } from '../../../shared/level/layerTree'
import type { Level } from '../../../shared/level/level'
import type { Tileset } from '../../../shared/level/tileset'
import { chooseTool } from '../../editor/activeTool'
import { activeDocument, currentLevel, useActiveDocument, useLevel } from '../../editor/documents/documents'
import { PLACE_OBJECT_ID, useObjectSettings } from '../../objects/objectSettings'
import { choiceOf, chooseTiles, currentPaint, useBrush } from '../../painting/brush'

interface Palette {
  /** The tileset that each open level shows, by the document's id. */
  readonly slots: Readonly<Record<string, number>>
  /** How wide the user has zoomed each tileset's tiles, by document and slot. */
  readonly tileWidths: Readonly<Record<string, number | null>>
}

export const usePalette = create<Palette>(() => ({ slots: {}, tileWidths: {} }))

/** Not one that only labels a file's unknown cells. */
function isOwnArt({ slot, sheet, tiles }: Tileset): boolean {
  return slot !== BUILT_IN_SLOT && (sheet !== null || Object.values(tiles).some(({ image }) => image))
}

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

export function shownTileset(): Tileset {
  return tilesetToShow(currentLevel(), usePalette.getState().slots[activeDocument().id])
}

export function useShownTileset(): Tileset {
  const id = useActiveDocument((document) => document.id)
  const slot = usePalette(({ slots }) => slots[id])
  return useLevel((level) => tilesetToShow(level, slot))
}

export function showTileset(slot: number): void {
  usePalette.setState(({ slots }) => ({ slots: { ...slots, [activeDocument().id]: slot } }))
}

export function useTileWidth(slot: number): [number | null, (width: number | null) => void] {
  const key = `${useActiveDocument((document) => document.id)} ${slot}`
  return [
    usePalette(({ tileWidths }) => tileWidths[key] ?? null),
    (width) => usePalette.setState(({ tileWidths }) => ({ tileWidths: { ...tileWidths, [key]: width } })),
  ]
}

/** In such a level, a chosen tile is meant to be placed as an object. */
function isMadeOfObjects(level: Level): boolean {
  return layersOfType(level, 'tiles').length === 0 && layersOfType(level, 'objects').length > 0
}

/** Random painting that Ctrl+click switched on ends with the next plain choice; the user's own stays on. */
let isRandomByCollecting = false

export function takeStamp(rows: readonly (readonly Cell[])[]): void {
  if (isMadeOfObjects(currentLevel())) {
    useObjectSettings.setState({ shape: 'tile' })
    chooseTool(PLACE_OBJECT_ID)
  }
  chooseTiles(rows, isRandomByCollecting ? { random: false } : {})
  isRandomByCollecting = false
}

/** Adds a tile to those that are painted at random, or takes it out again. */
export function collectTile(cell: Cell): void {
  const cells = new Set(choiceOf(currentPaint(), currentLevel()).cells)
  if (!cells.delete(cell) || cells.size === 0) cells.add(cell)
  isRandomByCollecting ||= !useBrush.getState().random
  chooseTiles([[...cells]], { random: true })
}

// A pick from the level turns the palette to what was picked.
useBrush.subscribe((brush, before) => {
  if (brush.stamp === before.stamp && brush.terrain === before.terrain) return
  const { cells, terrain } = choiceOf(currentPaint(brush), currentLevel())
  const slots = terrain ? [terrain.slot] : Array.from(cells, slotOf)
  if (slots.length > 0 && !slots.includes(shownTileset().slot)) showTileset(slots[0]!)
})
