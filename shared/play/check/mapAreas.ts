import type { Point } from '../../level/geometry'
import { GATE_BITS, type Device, type Spot } from '../progress/devices'
import type { CheckedLevel } from './CheckedLevel'
import { flaggedCell, type Goal } from './listGoals'
import type { Game } from './upper/game'
import { openAreas, type Area } from './upper/openAreas'

interface Contents {
  /** It has a cell of its own that isn't a gate. */
  hasRoom: boolean
  coins: number
  exit: Spot | null
}

export interface AreaMap {
  readonly areas: readonly Area[]
  readonly contents: ReadonlyMap<Area, Readonly<Contents>>
  /** The first area that each is in. */
  readonly areaOf: ReadonlyMap<Goal | Device, Area>
}

function countRoom(flags: Uint8Array, bits: Uint32Array): number {
  let count = 0
  for (let i = 0; i < flags.length; i++) if (flags[i] && !(bits[i]! & GATE_BITS)) count++
  return count
}

/** Lays a game's areas on its cells. */
export function* mapAreas(
  game: Game,
  levels: ReadonlyMap<string, CheckedLevel>,
  used: ReadonlySet<Device>,
): Generator<void, AreaMap> {
  const areas = yield* openAreas(game, used)
  const contents = new Map<Area, Contents>()
  const areaOf = new Map<Goal | Device, Area>()
  const covered = new Map<string, { flags: Uint8Array; room: number }>()
  for (const area of areas) {
    const content: Contents = { hasRoom: false, coins: 0, exit: null }
    contents.set(area, content)
    for (const device of area.finds) areaOf.set(device, area)
    for (const [level, visits] of area.visits) {
      const { roles, storey, stock } = levels.get(level)!
      const { flags, room: before } = covered.get(level) ?? {
        flags: new Uint8Array(roles.bits.length),
        room: 0,
      }
      storey.markReached(visits, flags)
      const room = countRoom(flags, roles.bits)
      covered.set(level, { flags, room })
      content.hasRoom ||= room > before
      for (const goal of stock.goals) {
        const cell: Point | undefined = areaOf.has(goal) ? undefined : flaggedCell(goal, roles, flags)
        if (!cell) continue
        areaOf.set(goal, area)
        if (goal.role === 'coin') content.coins++
        else content.exit ??= { level, x: cell.x, y: cell.y }
      }
      yield
    }
  }
  return { areas, contents, areaOf }
}
