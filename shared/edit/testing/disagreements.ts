import { getCell } from '../../level/cellGrid'
import { cellsAround } from '../terrain/cellsAround'
import { NO_WANG_ID } from '../tilesets/wangMarks'
import { tableOf } from './editing'

/** The cells that give a side or corner another colour than a neighbour does. */
export function disagreements(level, grid, set) {
  const idAt = ({ x, y }) => set.wangIdOf(getCell(grid, x, y)) ?? NO_WANG_ID
  const agrees = (cell) => {
    const around = cellsAround(level, cell, set.type)
    return set.sharers.every((sharers, place) =>
      sharers.every(
        ([direction, theirs]) => !around[direction] || idAt(cell)[place] === idAt(around[direction])[theirs],
      ),
    )
  }
  return tableOf(grid).flatMap((row, y) => row.flatMap((_, x) => (agrees({ x, y }) ? [] : [`${x},${y}`])))
}
