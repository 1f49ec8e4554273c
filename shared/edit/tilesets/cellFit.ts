import type { Size } from '../../level/geometry'
import { allLayers, layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { isGridEmpty } from '../cells/buildGrid'

/** What gives way when tiles and cells differ in size. */
export type Fit = 'tiles' | 'cells' | 'neither'

/** Objects and images are placed in pixels, so they would no longer line up with other cells. */
export function canResizeCells(level: Level): boolean {
  return (
    level.layout.kind === 'orthogonal' &&
    allLayers(level).every(
      ({ layer }) => layer.type !== 'image' && !(layer.type === 'objects' && layer.objects[0]),
    )
  )
}

/** Cells that hold nothing yet may as well take the art's own size. */
export function usualFit(level: Level, { width, height }: Size): Fit {
  // Tiles of another shape are usually tall things, meant to overhang their cell.
  if (width * level.tileHeight !== height * level.tileWidth) return 'neither'
  const isBare = layersOfType(level, 'tiles').every(({ layer }) => isGridEmpty(layer.cells))
  return isBare && canResizeCells(level) ? 'cells' : 'tiles'
}
