import { defined } from '../../plainValues'
import type { Device } from '../progress/devices'
import type { CheckedLevel } from './CheckedLevel'
import { flaggedCell, type Goal } from './listGoals'
import { isBuiltInName, nameOf } from './nameOf'
import type { Prize, Problem } from './problem'
import type { GameSearch } from './searchGame'

/** Something that no play gets to. */
export interface Loss {
  readonly subject: Goal | Device
  readonly problem: Problem
}

/** A thing of the designer's that has the key role, but that no door asks for, is just a pickup. */
function isSought(device: Device, { game }: GameSearch): boolean {
  const { kind, thing } = device
  if (kind !== 'key') return kind === 'smallKey' || kind === 'ability'
  return game.wiring.acting.has(device) || isBuiltInName(thing.name)
}

/** Sorts a level's exits, keys and coins by whether a search got to them. Without one, it got to none. */
export function judgeReach(
  { roles, stock, stage }: CheckedLevel,
  search: GameSearch | null,
): { prizes: Prize[]; losses: Loss[] } {
  const flags = search?.reachable.get(stage.id)
  const prizes: Prize[] = []
  const lost: Record<Goal['role'], Loss[]> = { exit: [], coin: [] }
  for (const goal of stock.goals) {
    const { role, name, x, y } = goal
    const cell = flags && flaggedCell(goal, roles, flags)
    if (cell) prizes.push(goal.cells ? defined({ role, x: cell.x, y: cell.y, name }) : goal)
    else
      lost[role].push({
        subject: goal,
        problem: { kind: `unreachable-${role}`, x, y, ...(name && { name }) },
      })
  }
  const keys = stage.devices
    .filter((device) => search && isSought(device, search) && !search.reach.touched.has(device))
    .map((device): Loss => {
      const { x, y } = device.thing
      return { subject: device, problem: { kind: 'unreachable-key', x, y, name: nameOf(device.thing) } }
    })
  return { prizes, losses: lost.exit.concat(keys, lost.coin) }
}
