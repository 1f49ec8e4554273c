import { tileRoleGrid } from '../level/cellRoles'
import { isFlat } from '../level/heights'
import type { Level } from '../level/level'
import { ROLE_BIT } from '../level/role'
import { castReader, columnAt } from './castReader'
import { shadowCase } from './shadowCase'
import { shadowSteps } from './shadowSteps'

function forEachCast(
  level: Level,
  roles: Uint32Array,
  visit: (x: number, y: number, cast: number) => void,
): void {
  const { width, height } = level
  const castAt = castReader(level, { at: (x, y) => roles[y * width + x]! })
  const flat = isFlat(level)
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      const cast = flat && !(roles[i]! & ROLE_BIT.wall) ? 0 : castAt(x, y)
      if (cast) visit(x, y, cast)
    }
  }
}

/** Every cell's case, computed afresh, at index y × width + x. */
export function shadowCases(level: Level, roles: Uint32Array = tileRoleGrid(level)): Uint8Array {
  const cases = new Uint8Array(roles.length)
  forEachCast(level, roles, (x, y, cast) => (cases[y * level.width + x] = shadowCase(cast)))
  return cases
}

/** Every cell's shade, computed afresh: the shadows seen from the cells that receive them. */
export function shadowShades(level: Level, roles: Uint32Array = tileRoleGrid(level)): Uint8Array {
  const shades = new Uint8Array(roles.length)
  const steps = shadowSteps(level)
  const receive = (x: number, y: number, cast: number): void => {
    const ahead = steps.ahead(x, y)
    for (let way = 0; way < ahead.length; way++) {
      const row = y + ahead[way]!.y
      const column = columnAt(level, x + ahead[way]!.x, row)
      if (column >= 0) shades[row * level.width + column]! |= cast & (1 << way)
    }
  }
  forEachCast(level, roles, receive)
  const castAt = castReader(level, { at: (x, y) => roles[y * level.width + x]! })
  for (const { x, y } of Object.values(level.rim ?? {})) receive(x, y, castAt(x, y))
  return shades
}
