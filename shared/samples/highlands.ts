import { boardOfKind } from '../edit/levels/boards'
import { emptyGrid } from '../level/cellGrid'
import { GridWriter } from '../level/GridWriter'
import type { Level } from '../level/level'
import { levelFromMap } from './levelFromMap'

const MAP = [
  ',A,A,A,,~~,r,,A,A,',
  'A,A,oA,A~,,,#>#,,A',
  ',A,A,,A,~~,,...o,,',
  ',,A,A,,,,~,f...f,,',
  'T,,,,-,o,~,,,E,,A,',
  ",o,',-,,,~~,,-,,,,",
  ",,,,,/,,r;~,,-',o,",
  ',T,,,/,,;~~;,/,,,,',
  ",,,',-,,;~;,,-,T,,",
  'u,,,,--,;~;,--,,,u',
  ',,o,,,---=---,,,,,',
  ",,,,--,,;~~;,',,/o",
  ",',-,,T,;;~;,,2,,,",
  ',,@,,,,o;~~~;,,r,,',
  'T,,,u,,;~~~~;;o,,T',
]

/** In hexadecimal. */
const HEIGHTS = [
  '778877776678cccca9',
  '778777776778cccca9',
  '777777776678cccca9',
  '777777777678cccc99',
  '777777777677999998',
  '677777777337799977',
  '337774333333778776',
  '222221111011336632',
  '122111111011122222',
  '111111111011111111',
  '111111111111111155',
  '122111111001111115',
  '122111111101111155',
  '111111110000111111',
  '111111100000001111',
]

export function highlands(): Level {
  const level = levelFromMap(MAP, { name: 'Highlands', ...boardOfKind('pointy'), neighbours: 6 })
  const heights = new GridWriter(emptyGrid(level))
  HEIGHTS.forEach((row, y) =>
    heights.setRow(
      y,
      Array.from(row, (digit) => parseInt(digit, 16)),
    ),
  )
  return { ...level, heights: heights.finish() }
}
