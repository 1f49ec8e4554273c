import { isInfinite } from '../level/cellLimit'
import type { Point, Size } from '../level/geometry'
import type { Level } from '../level/level'
import { pixelExtent } from '../level/ownGrid'
import { sameJson, withParts } from '../plainValues'
import type { LevelEntry, Project, World } from './project'

export const MAIN_WORLD: World = {
  id: 'world',
  name: 'World',
  layout: 'free',
  grid: { width: 256, height: 256 },
}

export const UNTITLED = 'Untitled'

export function createProject(settings: Pick<Project, 'template'> & Partial<Project>): Project {
  return { name: UNTITLED, worlds: [MAIN_WORLD], levels: [], stamps: [], ...settings }
}

type LevelShape = Pick<Level, 'width' | 'height' | 'tileWidth' | 'tileHeight' | 'layout' | 'trim'>

/** From one column to the next, and one row to the next, in pixels. */
export function cellPitchOf({ layout, tileWidth, tileHeight }: LevelShape): Size {
  if (!('staggerAxis' in layout)) return { width: tileWidth, height: tileHeight }
  const side = layout.kind === 'hexagonal' ? layout.sideLength : 0
  return layout.staggerAxis === 'x'
    ? { width: (tileWidth + side) / 2, height: tileHeight }
    : { width: tileWidth, height: (tileHeight + side) / 2 }
}

/** The room that a level takes in its world. Staggered rows interlock with a neighbour's, so their tips don't count. */
export function pixelSizeOf(level: LevelShape): Size {
  const { width, height } = cellPitchOf(level)
  if (level.layout.kind === 'orthogonal') return pixelExtent(level)
  if (level.layout.kind !== 'isometric') return { width: level.width * width, height: level.height * height }
  const across = (level.width + level.height) / 2
  return { width: across * width, height: across * height }
}

/** What of an entry follows from its level. */
export type Measures = Pick<LevelEntry, 'width' | 'height' | 'corner'>

export function measuresOf(level: Level): Measures {
  if (!isInfinite(level)) return pixelSizeOf(level)
  const { x, y } = level.origin
  const { width, height } = cellPitchOf(level)
  const corner =
    level.layout.kind === 'isometric'
      ? { x: ((x - y) * width) / 2, y: ((x + y) * height) / 2 }
      : { x: x * width, y: y * height }
  return { ...pixelSizeOf(level), corner }
}

/** What an infinite map holds stays where it is in the world. */
export function withMeasures(entry: LevelEntry, { width, height, corner }: Measures): LevelEntry {
  const sized = withParts(entry, { width, height })
  if (!corner || sameJson(corner, entry.corner)) return sized
  const was = entry.corner ?? corner
  return { ...sized, corner, x: entry.x + corner.x - was.x, y: entry.y + corner.y - was.y }
}

export function entryFor(
  level: Level,
  fields: Pick<LevelEntry, 'id'> & Point & Partial<LevelEntry>,
): LevelEntry {
  return { name: level.name, world: MAIN_WORLD.id, depth: 0, ...measuresOf(level), ...fields }
}
