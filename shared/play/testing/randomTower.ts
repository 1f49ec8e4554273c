import fc from 'fast-check'

export const TOWER_WIDTH = 7
export const TOWER_HEIGHT = 12

const towerCell = fc.constantFrom(...'            XXHHo'.split(''))

export const towerRows = fc.array(
  fc.array(towerCell, { minLength: TOWER_WIDTH, maxLength: TOWER_WIDTH }).map((cells) => cells.join('')),
  { minLength: TOWER_HEIGHT, maxLength: TOWER_HEIGHT },
)

export function withCell(rows, x, y, character) {
  return rows.with(y, rows[y].slice(0, x) + character + rows[y].slice(x + 1))
}
