import type { Point } from '../../level/geometry'
import type { TileLayer } from '../../level/layer'
import { layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'

/** A level that touches another, with where its first cell lies from the other's. */
export interface Adjoining {
  readonly level: Level
  /** In pixels. */
  readonly offset: Point
}

/** The offset in cells, or `null` unless the two levels' cells make one grid of squares. */
export function offsetInCells(level: Level, { level: other, offset }: Adjoining): Point | null {
  const at = { x: offset.x / level.tileWidth, y: offset.y / level.tileHeight }
  const isOneGrid =
    [level, other].every(({ layout }) => layout.kind === 'orthogonal') &&
    level.tileWidth === other.tileWidth &&
    level.tileHeight === other.tileHeight &&
    Number.isInteger(at.x) &&
    Number.isInteger(at.y)
  // A level that wraps has no left or right for another to touch.
  const isBeside = at.x >= level.width || at.x + other.width <= 0
  return isOneGrid && !(isBeside && (level.wrap || other.wrap)) ? at : null
}

/** Each tile layer with the one that carries it on in another level: that of its name, or else of its use. */
export function pairedLayers(level: Level, other: Level): (readonly [own: TileLayer, theirs: TileLayer])[] {
  const layersOf = (each: Level): TileLayer[] =>
    layersOfType(each, 'tiles')
      .map(({ layer }) => layer)
      .filter(({ cells }) => cells.width === each.width && cells.height === each.height)
  const free = new Set(layersOf(other))
  return layersOf(level).flatMap((own) => {
    const theirs =
      [...free].find(({ name }) => name === own.name) ??
      [...free].find(({ auto }) => auto && auto === own.auto)
    return theirs && free.delete(theirs) ? [[own, theirs] as const] : []
  })
}
