import { flipsOf, makeCell, slotOf, tileIdOf, type Cell } from '../../level/cell'
import type { Point } from '../../level/geometry'
import { isSideView, type Level } from '../../level/level'
import type { LevelObject } from '../../level/levelObject'
import { BLOCK_BITS, bitsOfRoles, ROLE_BIT, type Role } from '../../level/role'
import { outlinesOfObject, outlinesOfTile, type Polygon } from '../../play/shapes/outlines'
import type { GodotGrid } from './godotGrid'
import { turned, type Frame } from './tileArt'

/** The tileset's physics layers, in order. Each is on the collision layer of its own number. */
export const PHYSICS_LAYERS = ['solid', 'hazard', 'water'] as const
type PhysicsLayer = (typeof PHYSICS_LAYERS)[number]

const SOLID_BITS = BLOCK_BITS | bitsOfRoles(['door', 'lock', 'oneWay', 'slopeUp', 'slopeDown'])

/** `undefined` for a role that nothing collides with. */
export function physicsLayerOf(level: Level, role: Role): PhysicsLayer | undefined {
  if (role === 'hazard' || role === 'water') return role
  return ROLE_BIT[role] & SOLID_BITS || (role === 'prop' && !isSideView(level)) ? 'solid' : undefined
}

/** Play works shapes out only where cells are rectangles. */
const onSquares = (level: Level, { box }: GodotGrid): Level => ({
  ...level,
  layout: { kind: 'orthogonal' },
  tileWidth: box.width,
  tileHeight: box.height,
})

/** From the cell's centre: the tile's own shapes, or else the one that its role gives it. */
export function polygonsOfTile(
  level: Level,
  grid: GodotGrid,
  cell: Cell,
  frame: Frame,
  role: Role,
): Polygon[] {
  const { width, height } = grid.box
  const flipped = makeCell(slotOf(cell), tileIdOf(cell), flipsOf(frame.cell))
  const outlines = outlinesOfTile(onSquares(level, grid), flipped, ROLE_BIT[role])
  if (outlines.length === 0) return physicsLayerOf(level, role) ? [grid.corners] : []
  return outlines.map((outline) =>
    outline.map(({ x, y }) => turned(frame, { x: (x - 0.5) * width, y: (y - 0.5) * height })),
  )
}

/** From the object's position, before it is rotated or projected. */
export function polygonsOfObject(level: Level, grid: GodotGrid, object: LevelObject, role: Role): Point[][] {
  const { width, height } = grid.box
  return outlinesOfObject(onSquares(level, grid), { ...object, x: 0, y: 0, rotation: 0 }, role).map(
    (outline) => outline.map(({ x, y }) => ({ x: x * width, y: y * height })),
  )
}
