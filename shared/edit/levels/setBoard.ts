import { finishJob } from '../../job'
import type { Point } from '../../level/geometry'
import { sizeOfGrid, tileGridsOf } from '../../level/grids'
import { GridWriter } from '../../level/GridWriter'
import { mapObjects } from '../../level/layerTree'
import type { Layout, Level } from '../../level/level'
import { usualNeighbours } from '../../level/neighbours'
import { objectCentre } from '../../level/objectPosition'
import { cellAtPixel, isStaggered } from '../../level/stagger'
import { sameJson } from '../../plainValues'
import { createView } from '../../views/createView'
import { pixelsPerCell } from '../../views/objectPixels'
import { ownViewOf } from '../../views/viewId'
import type { Assembly } from '../cells/layerChange'
import { maskOfRects } from '../cells/MaskWriter'
import { deriveTiles } from '../derived/deriveTiles'
import { minus, plus, tidyPoint } from '../objects/pointMaths'
import { ownTerrainSets } from '../terrain/WangTiles'
import type { Board } from './boards'
import { scaledObject, setTileSize } from './setTileSize'

/** Takes a pixel of one board to the same place in the same cell of another. */
function pixelMover(from: Level, to: Level): (pixel: Point) => Point {
  const [before, after] = [createView(ownViewOf(from), from), createView(ownViewOf(to), to)]
  const pixelAt = (place: Point): Point => after.worldToPixel(after.gridToWorld(place))
  return (pixel) => {
    const cell = cellAtPixel(from, pixel)
    const moved = pixelAt(before.worldToGrid(before.pixelToWorld(pixel)))
    const { x, y } = cellAtPixel(to, moved)
    // A square's corners lie outside the hexagon or diamond that it becomes.
    return x === cell.x && y === cell.y ? moved : pixelAt({ x: cell.x + 0.5, y: cell.y + 0.5 })
  }
}

function withObjectsCarried(from: Level, to: Level): Level {
  const move = pixelMover(from, to)
  const [before, after] = [pixelsPerCell(from), pixelsPerCell(to)]
  const stretch = { width: after.width / before.width, height: after.height / before.height }
  // Pictures and words keep their proportions.
  const zoom = { width: stretch.height, height: stretch.height }
  return mapObjects(to, (object) => {
    const scaled = scaledObject(object, object.shape === 'tile' || object.shape === 'text' ? zoom : stretch)
    const travel = minus(move(objectCentre(from, object)), objectCentre(to, scaled))
    return { ...scaled, ...tidyPoint(plus(scaled, travel)) }
  })
}

function withTerrainsRefitted(from: Level, to: Level): Level {
  if (ownTerrainSets(to.tilesets).length === 0) return to
  const seams = finishJob(maskOfRects(to, [{ x: 0, y: 0, width: to.width, height: to.height }]))
  const changes = [...tileGridsOf(from)]
    .filter(([id]) => sizeOfGrid(from, id) === from)
    .map(([layerId, grid]): Assembly => {
      const cells = new GridWriter(grid)
      return { layerId, seams, sourcesOf: (x, y) => [{ level: from, cells, x, y }] }
    })
  return finishJob(deriveTiles(to, changes))
}

/** Squares and diamonds share a grid, and so the designer's choice. The other layouts leave none. */
export function neighboursOn(layout: Layout, level: Level): Level['neighbours'] {
  return isStaggered(layout) || isStaggered(level.layout) ? usualNeighbours(layout) : level.neighbours
}

/** Cells keep their column and row, objects their place in their cell, and terrains join their new neighbours. */
export function setBoard(level: Level, { layout, tileWidth, tileHeight }: Board): Level {
  const resized = setTileSize(level, { width: tileWidth, height: tileHeight })
  if (sameJson(resized.layout, layout)) return resized
  const laidOut = { ...level, layout, tileWidth, tileHeight, neighbours: neighboursOn(layout, level) }
  return withObjectsCarried(level, withTerrainsRefitted(level, laidOut))
}
