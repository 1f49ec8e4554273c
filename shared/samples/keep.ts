import { emptyTemplateFrom } from '../edit/project/templateFrom'
import { builtInCell } from '../level/builtInTiles'
import { SIDE_VIEW_LIGHT } from '../level/createLevel'
import type { Point } from '../level/geometry'
import { allObjects, mapObjects } from '../level/layerTree'
import { USUAL_LINK_PROPERTY } from '../level/things'
import { NEW_TOWER_LOOK } from '../level/towerLook'
import { typeOfMaterial } from '../level/withLinkedThings'
import { createProject, entryFor } from '../project/createProject'
import type { WholeProject } from '../project/project'
import { levelFromMap } from './levelFromMap'

const GATEHOUSE = [
  '###################',
  '#f..+++..f#:::::::#',
  '#...+++...#:o:U:o:#',
  '#.O.+++.O.#:::::::#',
  '#...+++...####D####',
  '#.O.+o+.O.........#',
  '#...+++......o..V.#',
  '#b..+++..X#b.....f#',
  '#####+#############',
  "%u,,,+,,',,T,,~~~,%",
  "%,',,@,,,,,,o,~~~u%",
  '%T,,,,,,w,,,,,,,,T%',
  '%%%%%%%%%%%%%%%%%%%',
]

const CELLAR = [
  'WWWWWWWWWWWWWWWWWWW',
  'Wbb__o_XW~~~~~~~~~W',
  'Wb_____XW~--o--~~~W',
  'W__R__t_W~-~~~-~-kW',
  'W_______W~-~~~---~W',
  'WWWWLWWWWW=WWWWWWWW',
  'Wf-------------!U-W',
  'W---^^---^^------bW',
  'W-o-------o---WWWWW',
  'WX--^^---^^---^--oW',
  'WXX-------------^-W',
  'Wb-r----f----b^--rW',
  'WWWWWWWWWWWWWWWWWWW',
]

const GALLERY = [
  'BBBBBBBBBBBBBBBBBBB',
  'Bf:::::fB_________B',
  'B:::U:::B_o___V_o_B',
  'B:o:::o:B_________B',
  'BBBBGBBBBBBB_+_BBBB',
  'B___+_______t+____B',
  'B_O_++++++++++_O__B',
  'B___+________+___bB',
  'B_O_+_o___o__+_O__B',
  'BBBB_BBBBBBBBBBBBBB',
  'B__!___^___^___^__B',
  'Bt___^___^___^__oSB',
  'BBBBBBBBBBBBBBBBBBB',
]

const TOWER = [
  '            ',
  '            ',
  '    o > o   ',
  '  H#######  ',
  '  H         ',
  '  H         ',
  '  H  o      ',
  ' ######     ',
  '        o   ',
  '        ##  ',
  '           o',
  '#          #',
  '  o         ',
  ' ###H       ',
  '    H       ',
  '    H       ',
  '    H  o    ',
  '   ######H  ',
  '         H  ',
  '         H  ',
  ' V   o   H  ',
]

/** Stairs are teleports with another look. */
const STAIRS = { ...typeOfMaterial('teleport'), name: 'Stairs', cell: builtInCell('stairs') }
const TYPES = [STAIRS, typeOfMaterial('switch'), typeOfMaterial('gate')]

/** `U` leads up, and `V` down. */
const THINGS = {
  U: { material: 'teleport' },
  V: { material: 'teleport' },
  S: { material: 'switch', to: 'G' },
  G: { material: 'gate' },
} as const

const TOWER_SETTINGS = {
  wrap: true,
  mode: 'platform',
  light: SIDE_VIEW_LIGHT,
  towerColors: { wall: '#5f6b8c', platform: '#e4dccb', stroke: '#1f2033' },
  towerLook: { ...NEW_TOWER_LOOK, top: 'battlements', sky: 'night', doors: false },
} as const

/** Lowest first. */
const FLOORS = [
  { id: 'cellar', rows: CELLAR, settings: { name: 'Cellar' } },
  { id: 'gatehouse', rows: GATEHOUSE, settings: { name: 'Gatehouse' } },
  { id: 'gallery', rows: GALLERY, settings: { name: 'Gallery' } },
  { id: 'tower', rows: TOWER, settings: { name: 'Tower', ...TOWER_SETTINGS } },
]

/** Three floors and a tower. The key to the gatehouse's red door lies in the cellar. */
export function keep(): WholeProject {
  const drawn = FLOORS.map(({ rows, settings }) => levelFromMap(rows, settings, THINGS))
  const stairsOn = (floor: number, char: string): number | undefined => {
    const level = drawn[floor]
    const charAt = ({ x, y }: Point): string =>
      FLOORS[floor]!.rows[y / level!.tileHeight]![x / level!.tileWidth]!
    return level && allObjects(level).find((object) => charAt(object) === char)?.id
  }
  const levels = drawn.map((level, floor) =>
    mapObjects({ ...level, objectTypes: TYPES }, (object) => {
      const isUp = object.id === stairsOn(floor, 'U')
      if (!isUp && object.id !== stairsOn(floor, 'V')) return object
      const other = floor + (isUp ? 1 : -1)
      const link = {
        name: USUAL_LINK_PROPERTY,
        type: 'object',
        value: stairsOn(other, isUp ? 'V' : 'U')!,
        level: FLOORS[other]!.id,
      } as const
      return { ...object, className: STAIRS.name, name: `To the ${FLOORS[other]!.id}`, properties: [link] }
    }),
  )
  const entries = levels.map((level, floor) =>
    entryFor(level, { id: FLOORS[floor]!.id, x: 0, y: 0, depth: floor - 1 }),
  )
  return {
    project: createProject({
      name: 'Keep',
      template: emptyTemplateFrom(levels[1]!),
      // The game begins in the gatehouse, so that is listed first.
      levels: [entries[1]!, ...entries.toSpliced(1, 1)],
    }),
    levels: new Map(levels.map((level, floor) => [FLOORS[floor]!.id, level])),
  }
}
