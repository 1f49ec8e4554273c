/** What is drawn on the ground over its tiles: washes and the grid. */
import { boundsOfPoints, cornersOf } from '../../level/geometry'
import type { LayerGrid } from '../../level/layer'
import { rgba, type Pixel } from '../pixel'
import { linesIn } from './ownGridCells'
import { forEachCellNear, halfCell, type Pass } from './pass'
import { cellArea, ownColumn, worldOffset } from './scene'

/** The grid fades out between these cell sizes, in device pixels. */
const GRID_HIDDEN = 6
const GRID_SHOWN = 20

export function drawWash(pass: Pass): void {
  const {
    level,
    look: { wash },
    tiling,
  } = pass.scene
  if (!wash) return
  forEachCellNear(pass, halfCell(pass.scene), (x, y, centreX, centreY) => {
    const color = wash(ownColumn(level, x), y)
    if (color) pass.raster.fillOutline(tiling.corners, centreX, centreY, color)
  })
}

function drawOwnGrid(pass: Pass, grid: LayerGrid, onLight: Pixel, onDark: Pixel): void {
  const { level, view } = pass.scene
  const { width, height, tileWidth, tileHeight } = level
  const cell = {
    x: -grid.tileWidth / 2,
    y: -grid.tileHeight / 2,
    width: grid.tileWidth,
    height: grid.tileHeight,
  }
  const outline = cornersOf(cell).map((corner) => worldOffset(view, level, corner))
  const [half, bounds] = [halfCell(pass.scene), boundsOfPoints(outline)]
  const reach = { width: 2 * half.width + bounds.width, height: 2 * half.height + bounds.height }
  forEachCellNear(pass, reach, (repeated, y, centreX, centreY) => {
    const x = ownColumn(level, repeated)
    const [left, right] = linesIn(x, width, tileWidth, grid.x, grid.width, grid.tileWidth)
    const [top, bottom] = linesIn(y, height, tileHeight, grid.y, grid.height, grid.tileHeight)
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const at = worldOffset(view, level, {
          x: grid.x + (column + 0.5) * grid.tileWidth - (x + 0.5) * tileWidth,
          y: grid.y + (row + 0.5) * grid.tileHeight - (y + 0.5) * tileHeight,
        })
        pass.raster.strokeOutline(outline, centreX + at.x, centreY + at.y, onLight, onDark)
      }
    }
  })
}

export function drawGrid(pass: Pass): void {
  const { look, tiling, level } = pass.scene
  // Hexagons can't be divided.
  const own = tiling.corners.length === 4 ? look.gridCells : undefined
  const share = own ? (own.tileWidth * own.tileHeight) / (level.tileWidth * level.tileHeight) : 1
  const size = Math.sqrt(cellArea(tiling) * share) * pass.raster.scale
  const strength = Math.min(1, (size - GRID_HIDDEN) / (GRID_SHOWN - GRID_HIDDEN))
  if (!look.grid || strength <= 0) return
  const onLight = rgba(0, 0, 0, Math.round(46 * strength * look.grid))
  const onDark = rgba(255, 255, 255, Math.round(20 * strength * look.grid))
  if (own) return drawOwnGrid(pass, own, onLight, onDark)
  forEachCellNear(pass, halfCell(pass.scene), (_x, _y, centreX, centreY) =>
    pass.raster.strokeOutline(tiling.corners, centreX, centreY, onLight, onDark),
  )
}
