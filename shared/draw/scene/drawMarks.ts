/** What is drawn on the ground over its tiles: washes and the grid. */
import { rgba } from '../pixel'
import { forEachCellNear, halfCell, type Pass } from './pass'
import { cellArea, ownColumn } from './scene'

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

export function drawGrid(pass: Pass): void {
  const { look, tiling } = pass.scene
  const size = Math.sqrt(cellArea(tiling)) * pass.raster.scale
  const strength = Math.min(1, (size - GRID_HIDDEN) / (GRID_SHOWN - GRID_HIDDEN))
  if (!look.grid || strength <= 0) return
  const onLight = rgba(0, 0, 0, Math.round(46 * strength * look.grid))
  const onDark = rgba(255, 255, 255, Math.round(20 * strength * look.grid))
  forEachCellNear(pass, halfCell(pass.scene), (_x, _y, centreX, centreY) =>
    pass.raster.strokeOutline(tiling.corners, centreX, centreY, onLight, onDark),
  )
}
