/** A row of heights is runs with a space between, such as `0*3 2*4 5`. Level ground at its end is left out. */
import { InputError } from '../../InputError'
import { readRow, type CellGrid } from '../../level/cellGrid'
import type { Size } from '../../level/geometry'
import { MAX_HEIGHT } from '../../level/heights'
import { readRows } from './runLengthRows'

function heightsToRow(heights: Uint32Array): string {
  const end = heights.findLastIndex((height) => height > 0) + 1
  const runs: string[] = []
  for (let x = 0; x < end;) {
    const first = x
    const height = heights[x++]!
    while (x < end && heights[x] === height) x++
    runs.push(x - first > 1 ? `${height}*${x - first}` : `${height}`)
  }
  return runs.join(' ')
}

/** Each row in quotes, with `between` from one to the next. */
export function* heightsToRows(grid: CellGrid, between: string): Generator<string> {
  const row = new Uint32Array(grid.width)
  for (let y = 0; y < grid.height; y++)
    yield `${y > 0 ? between : ''}"${heightsToRow(readRow(grid, y, row))}"`
}

export function rowsToHeights(rows: readonly string[], size: Size): CellGrid {
  return readRows(rows, size, (text, row, y) => {
    let x = 0
    for (const run of text.split(' ').filter(Boolean)) {
      const [, height, count = 1] = /^(\d+)(?:\*([1-9]\d*))?$/.exec(run) ?? []
      if (!(Number(height) <= MAX_HEIGHT)) {
        const shown = JSON.stringify(run.slice(0, 30))
        throw new InputError(
          `row ${y} holds ${shown}, which isn't a run of heights up to ${MAX_HEIGHT}, such as 2*8`,
        )
      }
      row.fill(Number(height), x, (x += Number(count)))
      if (x > size.width) break
    }
    row.fill(0, x)
    return x
  })
}
