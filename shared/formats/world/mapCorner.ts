import type { Point } from '../../level/geometry'
import type { Level } from '../../level/level'
import { cellPitchOf } from '../../project/createProject'

/** Where a level's box begins in the pixels that Tiled draws its map in. Only an infinite map's isn't (0, 0). */
export function mapCorner(level: Level): Point {
  const { x, y } = level.origin
  const { width, height } = cellPitchOf(level)
  return level.layout.kind === 'isometric'
    ? { x: ((x - y) * width) / 2, y: ((x + y) * height) / 2 }
    : { x: x * width, y: y * height }
}
