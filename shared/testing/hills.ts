import { buildGrid } from '../edit/cells/buildGrid'
import { finishJob } from '../job'
import { rowsOfGrid } from './arbitraryLevel'
import { levelFromRows } from './levelFromRows'

/** A level drawn as a text map, with `/` for a ramp, over rows of one digit for each cell's height. */
export function hillsFromRows(rows, heightRows, settings = {}) {
  const size = { width: rows[0].length, height: rows.length }
  const heights = finishJob(buildGrid(size, (x, y) => Number(heightRows[y][x])))
  return levelFromRows(rows, { heights, ...settings })
}

export const heightRowsOf = ({ heights }) => rowsOfGrid(heights).map((row) => row.join(''))
