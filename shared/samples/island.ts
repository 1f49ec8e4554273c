import type { Level } from '../level/level'
import { levelFromMap } from './levelFromMap'

/** Each row starts one cell further left, which makes the board six-sided in the hex view. */
const MAP = [
  '        ~~~~~~~~~~~',
  '       ~~~;;,A,A~~~',
  '      ~~;;o,,,,,A,~',
  '     ~~;,,,,####,,~',
  '    ~~;,T,,#..>#,o~',
  "   ~~;,,',#.o..#,;~",
  '  ~~~,,,,,#...#,,;~',
  ' ~~~~~~,T,#.##,A,;~',
  '~~;o;~~~,,-,,,,,;~~',
  "~;;,,,~~,-,',r,o;~~",
  '~;,T,-===--,,,,;;~~',
  '~;,,-,~~~,-,2,T;~~ ',
  "~;'-,,,~~,-,,,;~~  ",
  '~;-,,u,~~,-o;;~~   ',
  '~;@,,,T,~~,;;~~    ',
  "~;,',o,,~~~;~~     ",
  '~;;,,,,;;~~~~      ',
  '~~r;3;o;~~~~       ',
  '~~~~~~~~~~~        ',
]

export function island(): Level {
  return levelFromMap(MAP, { name: 'Island', neighbours: 6 })
}
