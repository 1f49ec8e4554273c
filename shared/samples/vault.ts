import type { Level } from '../level/level'
import { levelFromMap } from './levelFromMap'

const MAP = [
  '          #########          ',
  '###########f.+>+.f###########',
  "#u,,T,',,T#..+++..#~~~~~~~~~#",
  '#,,o,,,,,,#o.+++.o#~~:::::~~#',
  '#,%%%%%%,,####Z####~~:Q:Y:~~#',
  "#,%R,o,%,'#f.+++.f#~~:o:o:~~#",
  '#,%%%,%%,,#..+++..#~~~~~~~~~#',
  '#,,,,,,,,u#.O+++O.###########',
  "#T,'w,,,,,L..+++..#o..f#:::o#",
  '###########.O+++O.#....G::P:#',
  '#k.^...^.o#..+++..#....#::::#',
  '#..^.^.^..#.O+++O.#.O..######',
  '#^.^.^...!...+++..D....^..^S#',
  '#....^.^..#..+++..#.O..^.^^.#',
  '#o.^.^.^.b#f.+++.f#b.!...^..#',
  '###########b.+@+.X#X...^...o#',
  '          ###################',
]

export function vault(): Level {
  return levelFromMap(
    MAP,
    { name: 'Vault' },
    {
      S: { material: 'switch', to: 'G' },
      G: { material: 'gate' },
      P: { material: 'teleport', to: 'Q' },
      Q: { material: 'teleport', to: 'P' },
    },
  )
}
