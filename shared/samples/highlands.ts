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

const HEIGHTS = [
  '556655554456888876',
  '556555554556888876',
  '555555554456888866',
  '555555555456888866',
  '555555555455666665',
  '455555555225566655',
  '225553222222556554',
  '222221111011224432',
  '122111111011122222',
  '111111111011111111',
  '111111111111111144',
  '122111111001111114',
  '122111111101111144',
  '111111110000111111',
  '111111100000001111',
]

export function highlands(): Level {
  const level = levelFromMap(MAP, { name: 'Highlands', ...boardOfKind('pointy'), neighbours: 6 })
  const heights = new GridWriter(emptyGrid(level))
  HEIGHTS.forEach((row, y) => heights.setRow(y, Array.from(row, Number)))
  return { ...level, heights: heights.finish() }
}
