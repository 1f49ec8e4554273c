import { echoCell, echoesOf, isOriginal, type Symmetry } from '../../shared/edit/cells/symmetry'
import { echoInk, inksOf, type Ink } from '../../shared/edit/paint/ink'
import { simplifyPaint, type Paint } from '../../shared/edit/paint/paint'
import { wangTilesOf } from '../../shared/edit/terrain/WangTiles'
import { adoptTilesets } from '../../shared/edit/tilesets/adoptTilesets'
import type { Point, Rect } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import { cellInLevel } from '../../shared/level/neighbours'
import { topTileOf } from '../../shared/level/stacks'
import { tilesetOf } from '../../shared/level/tileRoles'
import type { Editor } from '../editor/Editor'
import { toolLevel } from '../editor/gridInHand'
import { underPointer, type Ghost } from '../editor/pointer'

const MAX_GHOST_CELLS = 2048
const MIDDLE_REACH = 20

/** A box too large to show whole is shown by its ends and its middle, where the pointer is. */
function cellsOfBox({ x, y, width, height }: Rect): Point[] {
  const isWhole = width * height <= MAX_GHOST_CELLS
  const lines = (length: number): number[] =>
    Array.from({ length }, (_, i) => i).filter(
      (i) => isWhole || i === 0 || i === length - 1 || Math.abs(i - length / 2) < MIDDLE_REACH,
    )
  const columns = lines(width)
  return lines(height).flatMap((row) => columns.map((column) => ({ x: x + column, y: y + row })))
}

function ghostInks(level: Level, chosen: Paint, anchor: Point, left: number, seed?: number): Ink[] {
  const paint = simplifyPaint(chosen)
  const { level: adopted, translate } = adoptTilesets(level, paint.tilesets)
  if (paint.kind === 'stamp')
    return inksOf(adopted, paint, { anchor, left, seed }, (cell) => translate(topTileOf(paint, cell)))
  const solid = wangTilesOf(paint.tilesets[0])[paint.wangSetIndex]?.solid(paint.colour)
  return solid ? [{ cellAt: (x, y) => translate(solid(x, y)), solid: false }] : []
}

interface GhostOptions {
  readonly symmetry: Symmetry
  /** Without one, the cells are only outlined. */
  readonly paint?: Paint
  readonly random?: boolean
}

/** What painting some boxes would show. Tiles whose tileset the level doesn't have yet are only outlined. */
export function ghostOf(
  editor: Editor,
  boxes: readonly Rect[],
  { symmetry, paint, random }: GhostOptions,
): Ghost {
  const level = toolLevel(editor)
  const surface = underPointer(editor, level)
  const [first] = boxes
  if (!first) return []
  const cells = boxes.slice(0, Math.ceil(MAX_GHOST_CELLS / (first.width * first.height))).flatMap(cellsOfBox)
  const left = Math.min(...cells.map(({ x }) => x))
  const inks = paint ? ghostInks(surface, paint, first, left, random ? 0 : undefined) : []
  return echoesOf(level, symmetry)
    .slice(-Math.ceil(MAX_GHOST_CELLS / cells.length))
    .flatMap((echo) => {
      const echoed = isOriginal(echo) ? inks : inks.map((ink) => echoInk(level, ink, echo))
      return cells.flatMap((cell) => {
        const painted = cellInLevel(surface, cell)
        const place = painted && cellInLevel(level, echoCell(level, echo, painted))
        if (!place) return []
        const tiles = echoed
          .map((ink) => ink.cellAt(place.x, place.y))
          .filter((tile) => tilesetOf(level, tile))
        return (tiles.length > 0 ? tiles : [0]).map((tile) => ({ ...place, cell: tile }))
      })
    })
}
