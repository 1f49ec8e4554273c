/** Lifts and ledges that aren't cells, drawn as walls are. */
import { isBuiltIn } from '../../level/builtInTiles'
import type { Cell } from '../../level/cell'
import { boundsOfPoints, type Rect } from '../../level/geometry'
import type { View } from '../../views/view'
import type { Actor } from '../actor'
import { boxSprite } from '../sprites/drawnSprites'
import type { Finish } from '../sprites/finish'
import type { Figure } from './drawObjects'
import type { Scene } from './scene'

export type Block = Actor & { readonly art: { readonly cell: Cell }; readonly width: number }

export const isBlock = (actor: Actor): actor is Block => actor.width !== undefined && 'cell' in actor.art

const MOST_PIECES = 64
const AS_WALL: Finish = { role: 'wall', tint: null, veil: null }

/** What fills a box of cells. Where a picture can't be stretched over it, that is a piece for each column. */
export function blocksIn(view: Pick<View, 'slanted' | 'round'>, box: Rect, cell: Cell): Block[] {
  const isCut = view.slanted || (view.round && isBuiltIn(cell))
  const count = isCut ? Math.min(MOST_PIECES, Math.max(1, Math.round(box.width))) : 1
  const width = box.width / count
  return Array.from({ length: count }, (_, i) => ({
    feet: { x: box.x + (i + 0.5) * width, y: box.y + box.height },
    art: { cell },
    width,
    height: box.height,
  }))
}

/** In a flat view. */
export function blockFigure(
  { view, library }: Scene,
  { feet, art, width, height }: Block,
  scale: number,
): Figure {
  if (view.slanted) {
    const { x, y } = view.gridToWorld({ x: feet.x, y: feet.y - height + 0.5 })
    const walls = library.tiles(AS_WALL)
    walls.setScale(scale, library.rough)
    return { x, y, depth: y, lift: 0, sprite: walls.get(art.cell, { time: 0, nextChange: Infinity }) }
  }
  const { x, y } = view.gridToWorld(feet)
  const cell = boundsOfPoints(view.tiling.corners)
  const [across, down] = [width * cell.width, height * cell.height]
  const sprite = library.fitted(`block ${art.cell} ${across} ${down}`, scale, () =>
    boxSprite(library.objectBitmap(art.cell, AS_WALL), {
      x: -across / 2,
      y: -down,
      width: across,
      height: down,
    }),
  )
  return { x, y, depth: y, lift: 0, sprite }
}
