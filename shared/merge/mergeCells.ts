import { getCell, type CellGrid } from '../level/cellGrid'
import { ownGridsOf, tileGridsOf, type Grids } from '../level/grids'
import { GridWriter } from '../level/GridWriter'
import { withCells } from '../level/layerTree'
import type { Level } from '../level/level'
import { forEachDifference, forEachRepainted, meaningOf } from './cellMeaning'
import { mapSides, otherSide, type Side, type Sides } from './conflict'
import { keyInWords } from './inWords'
import type { CellRuling, Referee } from './Referee'

export function mergeCells({ base, ours, theirs }: Sides<CellGrid>, rule: CellRuling): CellGrid {
  const writer = new GridWriter(ours)
  forEachDifference(base, theirs, (was, their, x, y) => {
    const our = getCell(ours, x, y)
    const theyRepainted = meaningOf(their) !== meaningOf(was)
    if (our === was || (theyRepainted && meaningOf(our) === meaningOf(was))) writer.set(x, y, their)
    else if (theyRepainted && meaningOf(our) !== meaningOf(their) && rule(x, y, our, their) === 'theirs')
      writer.set(x, y, their)
  })
  return writer.finish()
}

export function mergeOwnGrids(levels: Sides<Level>, referee: Referee): Grids {
  const grids = mapSides(levels, ownGridsOf)
  return new Map(
    [...grids.base.keys()].map((id) => {
      const sides = mapSides(grids, (byId) => byId.get(id)!)
      return [
        id,
        referee.ruleCells(`the ${keyInWords(`${id}`)}`, (rule) => mergeCells(sides, rule), 'numbers'),
      ]
    }),
  )
}

/**
 * Where a file holds one character a cell, a wall on one layer and a coin on another can't both stay. This
 * gives both sides the winner's cells, on every layer, wherever they changed a cell differently.
 */
export function settleWholeCells(levels: Sides<Level>, referee: Referee): Sides<Level> {
  const grids = mapSides(levels, tileGridsOf)
  const layers = [...grids.base].flatMap(([id, base]) => {
    const [ours, theirs] = [grids.ours.get(id), grids.theirs.get(id)]
    return ours && theirs
      ? [{ id, base, ours, theirs, writers: { ours: new GridWriter(ours), theirs: new GridWriter(theirs) } }]
      : []
  })
  const settle = (rule: CellRuling, x: number, y: number): void => {
    const meaningIn = (grid: CellGrid): number => meaningOf(getCell(grid, x, y))
    if (layers.every(({ base, ours }) => meaningIn(base) === meaningIn(ours))) return
    if (
      layers.every(({ writers }) => meaningOf(writers.ours.get(x, y)) === meaningOf(writers.theirs.get(x, y)))
    )
      return
    const top = (side: Side): number =>
      layers.map((layer) => getCell(layer[side], x, y)).findLast((cell) => cell !== 0) ?? 0
    const winner = rule(x, y, top('ours'), top('theirs'))
    for (const layer of layers) {
      const loser = layer.writers[otherSide(winner)]
      loser.set(x, y, getCell(layer[winner], x, y))
    }
  }
  referee.ruleCells('the map', (rule) => {
    for (const { base, theirs } of layers) forEachRepainted(base, theirs, (x, y) => settle(rule, x, y))
  })
  const settled = (side: Side): Level =>
    layers.reduce((level, { id, writers }) => withCells(level, id, writers[side].finish()), levels[side])
  return { base: levels.base, ours: settled('ours'), theirs: settled('theirs') }
}
