import * as z from 'zod/mini'
import type { Size } from '../../level/geometry'
import { converted, text, type Dialect } from '../document/fields'
import { StreamedList } from '../document/printJson'
import { heightsToRows, rowsToHeights } from './heightRows'
import { cellToText, gridToRows, rowsToGrid, textToCell } from './runLengthRows'

const isRows = (value: unknown): boolean =>
  value instanceof StreamedList || (Array.isArray(value) && value.every((row) => typeof row === 'string'))

export function belfryDialect(file: string, size: Size, direction: 'read' | 'write'): Dialect {
  const storedRows = z.custom<string[] | StreamedList>(
    isRows,
    'this should be a list of rows, each in quotes',
  )
  return {
    file,
    cell: converted(text, textToCell, cellToText),
    cells: (own = size) =>
      converted(
        storedRows,
        (rows) => rowsToGrid(rows as string[], own),
        (grid) => new StreamedList((between) => gridToRows(grid, between)),
      ),
    heights: converted(
      storedRows,
      (rows) => rowsToHeights(rows as string[], size),
      (grid) => new StreamedList((between) => heightsToRows(grid, between)),
    ),
    holdsRules: true,
    writesDefaults: false,
    allowsUnknownKeys: direction === 'write',
  }
}
