/** Platform levels as text maps, which every version of Belfry reads. */
import { seededDice } from '../../shared/play/check/practice/dice'

const blank = (width: number, height: number) =>
  Array.from({ length: height }, () => Array.from({ length: width }, () => '.'))

const asRows = (cells: string[][]) => cells.map((row) => row.join(''))

/** A long, low level: rolling ground with pillars, and two storeys of ledges with coins on them. */
export function sideScroller(width: number, height: number) {
  const dice = seededDice(width)
  const cells = blank(width, height)
  let ground = height - 2
  for (let x = 0; x < width; x++) {
    if (x % 7 === 6) ground = Math.max(height - 5, Math.min(height - 1, ground + dice(3) - 1))
    const top = x % 23 === 22 ? ground - 2 : ground
    for (let y = top; y < height; y++) cells[y]![x] = '#'
    if (x === 1 || x === width - 2) cells[top - 1]![x] = x === 1 ? '@' : '>'
    if (x % 11 !== 5 || x + 9 > width) continue
    for (let storey = 1, storeys = 1 + dice(2); storey <= storeys; storey++) {
      const [left, y] = [x + 3 * (storey - 1), ground - 3 * storey]
      cells[y]!.fill('#', left, left + 2 + dice(3))
      cells[y - 1]![left + 1] = 'o'
    }
  }
  return asRows(cells)
}

/** Ledges strewn through the air, a coin on every fifth, and a ladder from the ground to the top now and then. */
export function ledgeField(width: number, height: number, ledges: number) {
  const dice = seededDice(ledges)
  const cells = blank(width, height)
  for (let i = 0; i < ledges; i++) {
    const [x, y] = [dice(width - 8), 3 + dice(height - 7)]
    cells[y]!.fill('#', x, x + 3 + dice(6))
    if (i % 5 === 0) cells[y - 1]![x + 1] = 'o'
  }
  for (let x = 25; x < width; x += 50) for (let y = 2; y < height; y++) cells[y]![x] = 'H'
  cells[height - 1]!.fill('#')
  cells[height - 2]![1] = '@'
  cells[height - 2]![width - 2] = '>'
  return asRows(cells)
}
