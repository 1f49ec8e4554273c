import { BUILT_IN_SLOT } from '../../level/builtInTiles'
import type { Point } from '../../level/geometry'
import type { Stage } from './stage'

/** Just over half a pixel, so that what then lies between two pixels goes to the later one, as in Qt. */
const HALF_PIXEL = 0.501

/** Tiled starts each row as far to the left as the largest art reaches, and how it rounds depends on where that is. */
function shiftAcross({ tilesets, tileWidth: cell }: Stage['level']): number {
  const reaches = tilesets
    .filter(({ slot }) => slot !== BUILT_IN_SLOT)
    .map(({ tileWidth, tileHeight, offset }) => Math.max(tileWidth, tileHeight) + Math.max(0, offset.x))
  const beyondCells = Math.max(0, ...reaches) % cell
  return beyondCells === 0 ? 0.5 : beyondCells < cell / 2 ? 1 : 1.5
}

/** Tiled halves an isometric cell in whole pixels, which moves its tiles a little along a side that is odd. */
export function oddCellShift(level: Stage['level']): Point {
  if (level.layout.kind !== 'isometric') return { x: 0, y: 0 }
  return { x: level.tileWidth % 2 ? shiftAcross(level) : 0, y: level.tileHeight % 2 ? HALF_PIXEL : 0 }
}
