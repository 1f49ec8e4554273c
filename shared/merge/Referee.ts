import type { Cell } from '../level/cell'
import type { Point } from '../level/geometry'
import type { Conflict, Side, Site } from './conflict'

const LISTED_CELLS = 200

/** Names a conflict, or one cell of it, in a way that holds when the merge is run again. */
export function conflictKey(
  { layerId, objectId, tilesetSlot, subject, cause }: Conflict,
  cell?: Point,
): string {
  return [layerId, objectId, tilesetSlot, subject, cause, cell?.x, cell?.y].join('|')
}

export type CellRuling = (x: number, y: number, ours: Cell, theirs: Cell) => Side

/** Says which side wins each conflict: theirs if it is among those `taken`, else ours, and then it is listed. */
export class Referee {
  constructor(
    private readonly taken: ReadonlySet<string> = new Set(),
    readonly conflicts: Conflict[] = [],
    private readonly site: Site = {},
  ) {}

  /** For the conflicts in one part of the level. */
  within(site: Site): Referee {
    return new Referee(this.taken, this.conflicts, { ...this.site, ...site })
  }

  rule(found: Conflict): Side {
    const conflict = { ...this.site, ...found }
    if (this.taken.has(conflictKey(conflict))) return 'theirs'
    this.conflicts.push(conflict)
    return 'ours'
  }

  /** Makes one conflict of the cells that `work` asks about, without keeping an object for each of millions. */
  ruleCells<T>(subject: string, work: (rule: CellRuling) => T, holds: 'tiles' | 'numbers' = 'tiles'): T {
    const cause = `both sides ${holds === 'tiles' ? 'painted' : 'changed'} these cells differently`
    const conflict = { ...this.site, subject, cause }
    const takesAll = this.taken.has(conflictKey(conflict))
    const listed: (Point & Record<Side, Cell>)[] = []
    let cellCount = 0
    const result = work((x, y, ours, theirs) => {
      if (takesAll || (this.taken.size > 0 && this.taken.has(conflictKey(conflict, { x, y }))))
        return 'theirs'
      if (cellCount++ < LISTED_CELLS) listed.push({ x, y, ours, theirs })
      return 'ours'
    })
    listed.sort((a, b) => a.y - b.y || a.x - b.x)
    const cells = listed.map(({ x, y }) => ({ x, y }))
    const held = listed.map(({ ours, theirs }) => ({ ours, theirs }))
    if (cellCount > 0) this.conflicts.push({ ...conflict, cells, [holds]: held, cellCount })
    return result
  }
}
