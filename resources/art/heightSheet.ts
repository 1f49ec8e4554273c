import { GOLD, GRASS, INK, PLUM, SAND, SKIN, STONE, TEAL, WATER } from './palette'
import { Sprite } from './Sprite'

const SIDE = 16
const BANDS = [WATER, TEAL, GRASS, SAND, GOLD, SKIN, PLUM, STONE]
/** The ten digits side by side, four pixels apart. */
const FONT = [
  '###  #  ### ### # # ### ### ### ### ###',
  '# # ##    #   # # # #   #     # # # # #',
  '# #  #  ### ### ### ### ###   # ### ###',
  '# #  #  #     #   #   # # #   # # #   #',
  '### ### ### ###   # ### ###   # ### ###',
]

/** A numbered tile for each height, which stands for it in Tiled's files. */
export function heightSheet(): Sprite {
  const sheet = new Sprite(SIDE * SIDE, SIDE * SIDE)
  for (let height = 0; height < SIDE * SIDE; height++) {
    const [left, top] = [(height % SIDE) * SIDE, Math.floor(height / SIDE) * SIDE]
    const digits = String(height).split('').map(Number)
    sheet.rect(left, top, SIDE, SIDE, BANDS[height % BANDS.length]![4])
    for (const [i, digit] of digits.entries()) {
      const rows = FONT.map((row) => row.slice(4 * digit, 4 * digit + 3))
      sheet.stamp(left + SIDE / 2 - 2 * digits.length + 4 * i, top + 5, rows, { '#': INK })
    }
  }
  return sheet
}
