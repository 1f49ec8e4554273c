import { builtInCell, MATERIALS, type MaterialName } from './builtInTiles'
import type { Point } from './geometry'
import type { Level } from './level'
import type { LevelObject } from './levelObject'
import type { Property } from './property'
import { PATH_PROPERTY, type MotionSettings } from './thingMotion'
import { withLayerOfThings } from './withLinkedThings'

export interface PlacedMover extends Point, MotionSettings {
  readonly material: MaterialName
  readonly name?: string
  /** In cells; 1 when absent. */
  readonly width?: number
  /** The cells that its first cell goes on to. Round a tower they may run past the seam. */
  readonly path?: readonly Point[]
  /** It goes on from the last to where it began, and never turns back. */
  readonly loops?: boolean
}

export const motionProperties = (settings: MotionSettings): Property[] =>
  Object.entries(settings).flatMap(([name, value]): Property[] => {
    if (value === undefined) return []
    return [typeof value === 'boolean' ? { name, type: 'bool', value } : { name, type: 'float', value }]
  })

/** Adds a layer of built-in lifts, ledges, tunnels and monsters as objects, with their paths, to a level of squares. */
export function withMovers(level: Level, movers: readonly PlacedMover[]): Level {
  const { tileWidth, tileHeight } = level
  const objects: LevelObject[] = []
  const nextId = (): number => level.nextObjectId + objects.length
  for (const { material, name = '', x, y, width = 1, path, loops, ...settings } of movers) {
    const common = { name, rotation: 0, visible: true }
    const link: Property[] = path ? [{ name: PATH_PROPERTY, type: 'object', value: nextId() + 1 }] : []
    objects.push({
      ...common,
      id: nextId(),
      className: MATERIALS[material].name,
      shape: 'tile',
      cell: builtInCell(material),
      x: x * tileWidth,
      y: (y + 1) * tileHeight,
      width: width * tileWidth,
      height: tileHeight,
      properties: [...link, ...motionProperties(settings)],
    })
    if (!path) continue
    objects.push({
      ...common,
      id: nextId(),
      name: '',
      shape: loops ? 'polygon' : 'polyline',
      points: [{ x, y }, ...path].map((to) => ({ x: (to.x - x) * tileWidth, y: (to.y - y) * tileHeight })),
      x: (x + 0.5) * tileWidth,
      y: (y + 0.5) * tileHeight,
      width: 0,
      height: 0,
      properties: [],
    })
  }
  return withLayerOfThings(level, 'Moving things', objects, movers)
}
