import type { Point } from '../../../level/geometry'
import { ROLE_BIT } from '../../../level/role'
import { openingsOf, type Opening } from '../../platform/Rim'
import type { Stage } from '../lowerStorey'

/** What a level's moves depend on besides its cells: devices, checkpoints and what lies across its edges. */
export class Furnishings {
  readonly openings: readonly Opening[]
  /** Where a player who touches each cell comes back. */
  readonly checkpoints = new Map<number, Point>()
  /** The cells of each, by all that there is to say of it. */
  private readonly cells = new Map<string, readonly Point[]>()

  constructor(stage: Stage) {
    const { roles, devices, crossings } = stage
    this.openings = openingsOf(crossings, (id) => stage.rolesOf(id))
    if (roles.everHeld & ROLE_BIT.checkpoint)
      for (const index of roles.indicesWith(ROLE_BIT.checkpoint))
        this.checkpoints.set(index, roles.cellOf(index))
    for (const { role, x, y, cells } of roles.things.toReversed()) {
      if (role !== 'checkpoint') continue
      const foot = { x, y }
      for (const cell of cells) this.checkpoints.set(roles.indexOf(cell), foot)
      this.cells.set(JSON.stringify([foot, cells]), cells)
    }
    for (const { role, cells, motion, look } of roles.things)
      if (ROLE_BIT[role] & ROLE_BIT.conveyLeft)
        this.cells.set(JSON.stringify([role, cells, motion, look]), cells)
    for (const device of devices) this.cells.set(JSON.stringify(device), device.thing.cells)
    for (const opening of this.openings) this.cells.set(JSON.stringify(opening), [opening.from])
  }

  cellsUnlike(other: Furnishings): Point[] {
    const only = (these: Furnishings, those: Furnishings): Point[] =>
      [...these.cells].flatMap(([key, cells]) => (those.cells.has(key) ? [] : cells))
    return [...only(this, other), ...only(other, this)]
  }
}
