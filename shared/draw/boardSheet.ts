import { blobIndexOf, FULLY_JOINED } from '../level/blobTiles'
import { BUILT_IN_SLOT, BUILT_IN_TILESET, materialOf } from '../level/builtInTiles'
import { makeCell } from '../level/cell'
import { createLevel } from '../level/createLevel'
import type { Size } from '../level/geometry'
import type { Level } from '../level/level'
import { isStaggered } from '../level/stagger'
import { createView } from '../views/createView'
import { ownViewOf } from '../views/viewId'
import { createBitmap, type Bitmap, type Images } from './bitmap'
import { Raster } from './Raster'
import { JOINED_HEX, PLAIN, SpriteSet } from './sprites/SpriteSet'

const ALL_SIX_SIDES = 0b111111

/**
 * The built-in sheet as it looks in a level's own layout, each tile standing at the bottom of a box of the size
 * `tile`. A cell's id says nothing of staggered neighbours, so there walls stand alone and water has no bank.
 */
export function boardSheet({ layout, tileWidth, tileHeight }: Level, tile: Size, images: Images): Bitmap {
  const level = createLevel({ width: 1, height: 1, layout, tileWidth, tileHeight })
  const view = createView(ownViewOf(level), level)
  const sprites = new SpriteSet(
    { level, images, view, tiling: view.tiling },
    { role: undefined, tint: null, veil: null },
  )
  sprites.setScale(1, false)
  const { columns, rows } = BUILT_IN_TILESET.sheet!
  const sheet = createBitmap(columns * tile.width, rows * tile.height)
  for (let id = 0; id < columns * rows; id++) {
    let cell = makeCell(BUILT_IN_SLOT, id)
    let form = PLAIN
    const material = materialOf(cell)
    if (!material) continue
    if (material.kind === 'joined' && isStaggered(layout)) {
      const runsOn = material.role !== 'wall'
      cell = makeCell(BUILT_IN_SLOT, material.tileId + blobIndexOf(runsOn ? FULLY_JOINED : 0))
      if (view.tiling.corners.length === 6) form = JOINED_HEX + (runsOn ? ALL_SIX_SIDES : 0)
    }
    const box = { ...tile, x: (id % columns) * tile.width, y: Math.floor(id / columns) * tile.height }
    new Raster(sheet, { x: 0, y: 0 }, 1, box).drawSprite(
      sprites.get(cell, { time: 0, nextChange: Infinity }, form),
      box.x + tileWidth / 2,
      box.y + tile.height - tileHeight / 2,
    )
  }
  return sheet
}
