import { roleGrid } from '../level/cellRoles'
import { modulo, type Point } from '../level/geometry'
import type { Level } from '../level/level'
import { ROLE_BIT } from '../level/role'
import { FROM_SOUTH, FROM_SOUTH_WEST, FROM_WEST, shadowCase } from './shadowCase'
import { shadowSteps } from './shadowSteps'

function wallTest(
  { width, height, wrap }: Level,
  roles: Uint16Array,
): (x: number, y: number, step: Point) => boolean {
  return (fromX, fromY, step) => {
    const y = fromY + step.y
    let x = fromX + step.x
    if (x < 0 || x >= width) {
      if (!wrap) return false
      x = modulo(x, width)
    }
    return y >= 0 && y < height && (roles[y * width + x]! & ROLE_BIT.wall) !== 0
  }
}

/** Every cell's case, computed afresh, at index y × width + x. */
export function shadowCases(level: Level, roles: Uint16Array = roleGrid(level)): Uint8Array {
  const cases = new Uint8Array(roles.length)
  const isWall = wallTest(level, roles)
  const steps = shadowSteps(level.layout)
  for (let y = 0, i = 0; y < level.height; y++) {
    for (let x = 0; x < level.width; x++, i++) {
      if (!(roles[i]! & ROLE_BIT.wall)) continue
      const ahead = steps.ahead(x, y)
      cases[i] = shadowCase(isWall(x, y, ahead[0]), isWall(x, y, ahead[1]), isWall(x, y, ahead[2]))
    }
  }
  return cases
}

/** Every cell's shade, computed afresh: the shadows seen from the cells that receive them. */
export function shadowShades(level: Level): Uint8Array {
  const roles = roleGrid(level)
  const shades = new Uint8Array(roles.length)
  const isWall = wallTest(level, roles)
  const steps = shadowSteps(level.layout)
  for (let y = 0, i = 0; y < level.height; y++) {
    for (let x = 0; x < level.width; x++, i++) {
      if (roles[i]! & ROLE_BIT.wall) continue
      const behind = steps.behind(x, y)
      shades[i] =
        (isWall(x, y, behind[0]) ? FROM_SOUTH : 0) |
        (isWall(x, y, behind[1]) ? FROM_WEST : 0) |
        (isWall(x, y, behind[2]) ? FROM_SOUTH_WEST : 0)
    }
  }
  return shades
}
