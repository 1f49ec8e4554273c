import { builtInCell, type MaterialName } from '../level/builtInTiles'
import { emptyGrid } from '../level/cellGrid'
import { SIDE_VIEW_LIGHT } from '../level/createLevel'
import { dressCells } from '../level/dressCells'
import { GridWriter } from '../level/GridWriter'
import { layerDefaults, type TileLayer } from '../level/layer'
import type { Level } from '../level/level'
import { NEW_TOWER_LOOK } from '../level/towerLook'
import { withMovers, type PlacedMover } from '../level/withMovers'
import { levelFromMap } from './levelFromMap'

/** Each storey teaches one thing, and stands on a gallery that catches whoever falls. */
const MAP = [
  '                    ',
  ' o  o       o  o    ',
  '       f>f          ',
  '##################H#',
  '                  H ',
  ' oo               H ',
  '                  H ',
  ' CC          o    H ',
  '           o   #### ',
  '         o          ',
  '                    ',
  '                    ',
  '                    ',
  'b         f     f   ',
  '##H#################',
  '  H                 ',
  '  H                 ',
  '  H                 ',
  '  H                 ',
  '  H                 ',
  '  H                 ',
  ' ### o              ',
  '           o        ',
  '     ++       o     ',
  '                    ',
  '        ##   ### o  ',
  '                    ',
  'o                ++ ',
  '                    ',
  '**                  ',
  '          o   o     ',
  '   #    f          f',
  '######H#############',
  '      H             ',
  '      H             ',
  '      H             ',
  '      H o           ',
  '      HU         U  ',
  '      ###       ### ',
  '                    ',
  '          o  ##     ',
  '                    ',
  '      o  {{{        ',
  '                    ',
  '  o  }}}            ',
  '                    ',
  'IIII             o  ',
  '                    ',
  '               IIII ',
  '         o          ',
  '             #   f  ',
  '#####H#{{{{{########',
  '     H              ',
  '     H              ',
  '     H              ',
  '     H              ',
  '     H              ',
  ' o ###              ',
  '                    ',
  'CC                o ',
  '                    ',
  '              o   C ',
  '                    ',
  '           o ###    ',
  '                    ',
  '        o CC        ',
  '                    ',
  '       CC           ',
  '            o   o   ',
  '   f #             f',
  '#H##################',
  ' H                  ',
  ' H                  ',
  ' H                  ',
  ' H             o    ',
  ' H           o   o  ',
  ' H                  ',
  '##      ###        #',
  '      o             ',
  '                    ',
  '             o      ',
  '      o             ',
  '  ###       ###     ',
  '   #         #      ',
  '   #         #      ',
  '  o#o        #    o ',
  'Uf #    b Uf #      ',
  '################H###',
  '                H   ',
  '                H   ',
  '                H   ',
  '              o H   ',
  '                H   ',
  '           o  ### oo',
  '                    ',
  '      o o  ##     ##',
  '                    ',
  '     #####          ',
  '  o ##              ',
  '@  ###     f o o obf',
]

const LEDGES = {
  U: 'tunnel',
  C: 'crumble',
  I: 'slippery',
  '{': 'conveyLeft',
  '}': 'conveyRight',
  '*': 'blink',
  '+': 'lateBlink',
} as const

const MOVERS: readonly PlacedMover[] = [
  { material: 'snail', x: 6, y: 96, path: [{ x: 9, y: 96 }] },
  { material: 'slime', x: 17, y: 86, path: [{ x: 19, y: 86 }], speed: 1, pause: 0.5 },
  { material: 'lift', x: 6, y: 86, width: 2, path: [{ x: 6, y: 77 }], speed: 4.5 },
  { material: 'lift', x: 11, y: 77, width: 2, path: [{ x: 17, y: 77 }], speed: 2 },
  { material: 'snail', x: 11, y: 69, path: [{ x: 17, y: 69 }] },
  { material: 'block', x: 16, y: 63, path: [{ x: 16, y: 54 }], speed: 4, pause: 0.75 },
  { material: 'fly', x: 0, y: 50, path: [{ x: 3, y: 50 }], speed: 1.5 },
  { material: 'slime', x: 14, y: 31, path: [{ x: 18, y: 31 }] },
  { material: 'lift', x: 5, y: 13, width: 2, path: [{ x: 13, y: 8 }], speed: 3 },
  { material: 'block', x: 4, y: 11, path: [{ x: 4, y: 5 }], speed: 3, pause: 1 },
  { material: 'fly', x: 11, y: 2, path: [{ x: 15, y: 2 }], speed: 2 },
]

/** Wooded islands across the water, with their feet at the tower's. */
const ISLANDS = ['  AA          A     ', ' A%%TA      AT%A    ', 'u%%%%%Ar   u%%%%Tu r']
const ISLAND_MATERIALS: Readonly<Record<string, MaterialName>> = {
  '%': 'hedge',
  A: 'pine',
  T: 'tree',
  u: 'bush',
  r: 'rock',
}

function withIslands(level: Level): Level {
  const cells = new GridWriter(emptyGrid(level))
  for (const [i, row] of ISLANDS.entries()) {
    for (const [x, char] of Array.from(row).entries())
      if (char !== ' ') cells.set(x, level.height - ISLANDS.length + i, builtInCell(ISLAND_MATERIALS[char]!))
  }
  const islands: TileLayer = {
    ...layerDefaults(level.nextLayerId, 'Far islands'),
    type: 'tiles',
    cells: dressCells(cells.finish(), true),
    role: 'none',
    tint: '#8070c8',
    parallax: { x: 0.4, y: 0.8 },
  }
  return { ...level, layers: [islands, ...level.layers], nextLayerId: level.nextLayerId + 1 }
}

export function spire(): Level {
  const level = levelFromMap(
    MAP,
    {
      name: 'Sea spire',
      wrap: true,
      mode: 'platform',
      slack: 4,
      light: SIDE_VIEW_LIGHT,
      towerColors: { wall: '#55749c', platform: '#f1ebdd', stroke: '#1c2036' },
      towerLook: { ...NEW_TOWER_LOOK, base: 'sea' },
    },
    LEDGES,
  )
  return withIslands(withMovers(level, MOVERS))
}
