import { ROLE_BIT } from '../level/role'
import type { Mover } from '../play/motion/movers'
import { CELL_SHIFT } from '../play/platform/tuning'
import { NOWHERE, type Plot, type Site, type Task } from './Site'
import type { Outcome } from './Trials'

const WIDTHS = [1, 3]
const MOST_MONSTERS = 3

/** The roof to take out, so that a monster can be jumped over in the part of its patrol that the player gets to. */
function alcovesOver(site: Site, plot: Plot, { track, height }: Mover, reachable: Uint8Array): Task[][] {
  const { left, right, bottom, top } = track.bounds
  if (bottom !== top) return []
  const { physics } = plot.level
  const row = plot.level.height - 1 - (bottom >> CELL_SHIFT)
  const met: number[] = []
  for (let x = left >> CELL_SHIFT; x <= right >> CELL_SHIFT; x++)
    if (reachable[plot.nodeAt(x, row) - plot.first]) met.push(x)
  if (met.length === 0) return []
  const rows = Math.ceil(physics.bodyHeight / physics.cellHeight) + (height >> CELL_SHIFT) + 1
  return WIDTHS.map((width) => {
    const first = met[met.length >> 1]! - (width >> 1)
    return Array.from({ length: width * rows }, (_, i) =>
      plot.nodeAt(first + (i % width), row - 1 - Math.floor(i / width)),
    )
      .filter((node) => node !== NOWHERE && site.bitsOf(node) & ROLE_BIT.wall)
      .map((node): Task => ({ node, work: 'gap' }))
  }).filter((tasks) => tasks.length > 0 && tasks.every(({ work, node }) => site.allows(work, node)))
}

/** Plans for a way that is too low to pass a monster in, which the planner's model takes to be open already. */
export function alcovesIn(site: Site, { levels }: Outcome): Task[][] {
  return [...site.plots.values()]
    .filter(({ level }) => level.mode === 'platform')
    .flatMap((plot) =>
      plot.motion.monsters.map((monster) => alcovesOver(site, plot, monster, levels.get(plot.id)!.reachable)),
    )
    .filter((plans) => plans.length > 0)
    .slice(0, MOST_MONSTERS)
    .flat()
}
