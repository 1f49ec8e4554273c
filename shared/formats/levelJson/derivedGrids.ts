import { roleGrid, roleReader, tileRoleGrid } from '../../level/cellRoles'
import { isFlat } from '../../level/heights'
import type { Level } from '../../level/level'
import { rampAt } from '../../level/ramps'
import { isWalkable, ROLE_BIT } from '../../level/role'
import { objectThings } from '../../level/things'
import { shadowCases } from '../../shadows/shadowCases'
import { decimalRows } from '../bytes/decimalRows'
import { StreamedList } from '../document/printJson'
import { thingLines } from './thingLines'

/** What level JSON works out for a game: `walls`, `walkable`, `shadows`, `things` and `ramps`. */
export function derivedGrids(level: Level): Record<string, StreamedList | never[]> {
  const { width, height } = level
  const roles = roleGrid(level)
  const row = new Uint32Array(width)
  const grid = (fillRow: (start: number) => void): StreamedList =>
    new StreamedList((between) => decimalRows(height, (y) => (fillRow(y * width), row), between))
  const tiles = objectThings(level).length > 0 ? tileRoleGrid(level) : roles
  let cases: Uint8Array | undefined

  const things = (between: string): Generator<string> => thingLines(level, tiles, between)

  function* rampLines(between: string): Generator<string> {
    const reader = roleReader(level)
    let gap = ''
    for (let i = 0; i < roles.length; i++) {
      if (!(roles[i]! & ROLE_BIT.ramp)) continue
      const [x, y] = [i % width, Math.floor(i / width)]
      const ramp = rampAt(level, x, y, reader)
      if (!ramp) continue
      const { step, rise } = ramp
      yield `${gap}{ "x": ${x}, "y": ${y}, "step": { "x": ${step.x}, "y": ${step.y} }, "rise": ${rise} }`
      gap = between
    }
  }
  return {
    walls: grid((start) => {
      for (let x = 0; x < width; x++) row[x] = roles[start + x]! & ROLE_BIT.wall ? 1 : 0
    }),
    walkable: grid((start) => {
      for (let x = 0; x < width; x++) row[x] = isWalkable(roles[start + x]!) ? 1 : 0
    }),
    shadows: grid((start) => row.set((cases ??= shadowCases(level, tiles)).subarray(start, start + width))),
    things: things('').next().done ? [] : new StreamedList(things),
    ...(!isFlat(level) && { ramps: rampLines('').next().done ? [] : new StreamedList(rampLines) }),
  }
}
