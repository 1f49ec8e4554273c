import { hashPosition } from '../../level/dressCells'
import { growRect, type Rect, type Size } from '../../level/geometry'
import { roleOfTile } from '../../level/tileRoles'
import { towerLookOf } from '../../level/towerLook'
import type { TowerView } from '../../views/towerView'
import type { Sprite } from '../Raster'
import { spriteAt, type Pass } from '../scene/pass'
import { ownColumn, type Scene } from '../scene/scene'
import { WALL } from '../sprites/projection'
import { keptSprite } from './paintedSprite'
import { SKIES } from './skies'
import { DOOR_SIZE, doorArt, paintsOf, WINDOW_SIZE, windowArt } from './towerArt'

/** About how far apart they are, in world pixels. */
const WINDOWS_APART = { x: 270, y: 160 }
const DOORS_APART = 360
/** No opening, with its glow, reaches farther from where it stands. */
const REACH = 80

type Room = Size & { readonly rowsBelow: number }

const DOOR_ROOM: Room = { ...DOOR_SIZE, rowsBelow: 0 }
/** On a ledge, a window would pass for a way in, and hide what stands there. */
const WINDOW_ROOM: Room = { ...WINDOW_SIZE, rowsBelow: 1 }

/** A window or door comes and goes with the cells in front of it, so an edit shows this far. */
export function withOpeningsNear({ level }: Scene, area: Rect): Rect {
  const { windows, doors, rowHeight } = towerLookOf(level)
  return windows || doors ? growRect(area, REACH + rowHeight) : area
}

/** Whether no wall or ladder would cover something of this size that stands on the foot of a cell. */
function isClear(pass: Pass, column: number, row: number, { width, height, rowsBelow }: Room): boolean {
  const { level, tileStrata, view } = pass.scene
  const { columnWidth, rowHeight } = view as TowerView
  const [aside, top] = [
    Math.round(width / columnWidth / 2 - 0.1),
    row + 1 - Math.ceil(height / rowHeight - 0.1),
  ]
  if (top < 0 || (!level.wrap && (column < aside || column + aside >= level.width))) return false
  for (let y = top; y <= Math.min(row + rowsBelow, level.height - 1); y++) {
    for (let near = column - aside; near <= column + aside; near++) {
      const x = ownColumn(level, near)
      const isCovered = tileStrata.some(
        (stratum) =>
          spriteAt(pass, stratum, x, y)?.kind === WALL ||
          roleOfTile(level, stratum.cellAt(x, y)) === 'ladder',
      )
      if (isCovered) return false
    }
  }
  return true
}

/** Windows in staggered rows, and doors at the foot, on the unrolled bricks. */
export function drawOpenings(pass: Pass): void {
  const { scene, raster } = pass
  const { level } = scene
  const look = towerLookOf(level)
  const { columnWidth, rowHeight, circumference } = scene.view as TowerView
  const near = growRect(raster.world, REACH)
  const drawRing = (
    row: number,
    apart: number,
    shift: number,
    room: Room,
    art: (x: number) => Sprite,
  ): void => {
    const count = Math.max(1, Math.round(circumference / apart))
    const step = circumference / count
    for (let i = Math.floor(near.x / step) - 2; (i - 1) * step < near.x + near.width; i++) {
      const column = Math.floor(((i + shift) * level.width) / count)
      const x = ownColumn(level, column)
      if (isClear(pass, x, row, room))
        raster.drawUpright(art(x), (column + 0.5) * columnWidth, (row + 1) * rowHeight)
    }
  }

  const last = level.height - 1
  if (look.doors && near.y + near.height > level.height * rowHeight)
    drawRing(last, DOORS_APART, 0, DOOR_ROOM, () => keptSprite(pass, 'door', () => doorArt(paintsOf(level))))
  if (!look.windows) return
  const rows = Math.max(1, Math.round(WINDOWS_APART.y / rowHeight))
  const firstStorey = Math.max(1, Math.floor((last - (near.y + near.height) / rowHeight) / rows))
  for (let storey = firstStorey; (last - storey * rows + 1) * rowHeight > Math.max(0, near.y); storey++) {
    drawRing(last - storey * rows, WINDOWS_APART.x, (storey % 2) / 2, WINDOW_ROOM, (x) => {
      const isLit = look.sky !== 'day' && hashPosition(x, storey) % 4 > 0
      return keptSprite(pass, `window ${isLit}`, () =>
        windowArt(paintsOf(level), SKIES[isLit ? look.sky : 'day'].glass, isLit),
      )
    })
  }
}
