import { AVATAR_HEIGHT, AVATAR_WIDTH, type AvatarPose } from '../../shared/draw/avatarFrames'
import { cylinder } from './lighting'
import { CRIMSON, digits, GOLD, INK, PLUM, shade, SKIN, WATER, WHITE, WOOD } from './palette'
import { cornersOf, Sprite, type Path } from './Sprite'

/** The ringer wears a bell for a helmet. */
const HELMET = [
  '         4432         ',
  '         4  2         ',
  '        444332        ',
  '      4455443322      ',
  '     445544333322     ',
  '     455443333322     ',
  '    44544333333221    ',
  '    44544333333221    ',
  '    44544333333221    ',
  '   3222222222211111   ',
  '  445544433333332221  ',
  '4455544444333333322221',
  ' 22222222222211111111 ',
]

const FACE_KEY = {
  h: WOOD[1],
  H: WOOD[2],
  d: SKIN[2],
  s: SKIN[3],
  S: SKIN[4],
  k: INK,
  w: WHITE,
  c: CRIMSON[4],
  m: CRIMSON[1],
}

const HEADS = {
  side: [
    'hhhhhhddhhddddhd ',
    'hHHhhsSSSSSSSSSs ',
    'hHHhsSSwkSSSSwkS ',
    'hHsshSSkkSSSSkkS ',
    'hhsdsSSkkSSSSkkS ',
    ' hsssSccSSSSsSSc ',
    ' hhdsSSSSmSSmSSs ',
    '   ddsSSSSmmSSs  ',
    '     ddsssssss   ',
  ],
  hurt: [
    'hhhhhhddhhddddhd ',
    'hHHhhsSSSSSSSSSs ',
    'hHHhsSkkSSSSSSkk ',
    'hHsshSSSkkSSkkSS ',
    'hhsdsSkkSSSSSSkk ',
    ' hsssSccSSmmSSSc ',
    ' hhdsSSSSmmmmSSs ',
    '   ddsSSSmccmSs  ',
    '     ddsssssss   ',
  ],
  back: [
    'hhhhhhhhhhhhhhhh',
    'hHHHhHHHHhHHHhhh',
    'hHHHHHHHHHHHHHhh',
    'sHHHHHHHHHHHHHhs',
    'shHHhHHHHHhHHhhd',
    ' hHHhHHhHHhHHhh ',
    ' hhhhhHhhHhhhhh ',
    '   hdhhddhhdh   ',
    '     dddddd     ',
  ],
}

/** Each limb runs from its shoulder or hip, and the far one comes first. */
interface Stance {
  readonly head?: keyof typeof HEADS
  /** How far the head and body sink. */
  readonly dip?: number
  readonly arms: readonly [Path, Path]
  readonly legs: readonly [Path, Path]
  readonly scarf: Path
}

const STANCES: Readonly<Record<AvatarPose, readonly Stance[]>> = {
  idle: [
    {
      arms: ['19,27 22,32', '11,27 9,33'],
      legs: ['17,37 18,43', '12,37 11,43'],
      scarf: '9,24 6,27 5,30',
    },
  ],
  run: [
    {
      dip: 1,
      arms: ['18,28 22,31 25,28', '13,28 8,30 7,33'],
      legs: ['13,37 10,40 5,40', '16,37 20,39 21,43'],
      scarf: '9,25 5,24 2,25',
    },
    {
      arms: ['18,27 21,32', '13,27 12,31 14,33'],
      legs: ['16,36 19,38 15,40', '14,37 13,43'],
      scarf: '9,24 5,25 2,23',
    },
    {
      dip: 1,
      arms: ['13,28 8,30 6,33', '13,28 16,32 21,30'],
      legs: ['16,37 20,39 21,43', '13,37 10,40 5,40'],
      scarf: '9,25 5,23 2,24',
    },
    {
      arms: ['18,27 21,32', '13,27 13,31 16,33'],
      legs: ['14,37 13,43', '15,36 19,38 16,40'],
      scarf: '9,24 5,24 2,26',
    },
  ],
  jump: [
    {
      arms: ['19,27 24,25 26,20', '11,27 7,32'],
      legs: ['17,36 21,36 21,39', '12,37 9,43'],
      scarf: '9,24 5,27 3,31',
    },
  ],
  fall: [
    {
      arms: ['19,27 26,24', '11,27 4,25'],
      legs: ['17,37 20,43', '12,37 9,41'],
      scarf: '9,24 4,21 2,17',
    },
  ],
  climb: [
    {
      head: 'back',
      arms: ['20,27 24,28 24,25', '9,26 4,23 4,17'],
      legs: ['17,36 18,39', '11,37 11,43'],
      scarf: '15,25 14,30',
    },
    {
      head: 'back',
      arms: ['20,26 25,23 25,17', '9,27 5,28 5,25'],
      legs: ['17,37 17,43', '11,36 10,39'],
      scarf: '15,25 16,30',
    },
  ],
  hurt: [
    {
      head: 'hurt',
      dip: 2,
      arms: ['19,29 26,27', '11,29 4,27'],
      legs: ['17,38 23,40', '12,38 14,43'],
      scarf: '9,26 4,23 2,20',
    },
  ],
}

const blank = (): Sprite => new Sprite(AVATAR_WIDTH, AVATAR_HEIGHT)

function arm(joints: Path, tone: number): Sprite {
  const [x, y] = cornersOf(joints).at(-1)!
  return blank().line(joints, shade(WATER, tone), 3).stamp(x, y, ['443', '443', '332'], digits(SKIN))
}

function leg(joints: Path, tone: number, fromBehind: boolean): Sprite {
  const [x, y] = cornersOf(joints).at(-1)!
  const boot = fromBehind ? ['4443', '3221', '3221', '1111'] : ['4443  ', '32221 ', '322332', '111111']
  return blank().line(joints, shade(PLUM, tone), 4).stamp(x, y, boot, digits(WOOD)).outlined()
}

function ringer({ head = 'side', dip = 0, arms, legs, scarf }: Stance): Sprite {
  const fromBehind = head === 'back'
  const tunic = blank()
    .polygon('11,24 21,24 22,32 23,38 9,38 10,32', cylinder(WATER, 1.4, 3.4))
    .rect(10, 33, 12, 2, WOOD[1])
    .rect(9, 37, 14, 1, cylinder(GOLD, 2, 3))
  if (!fromBehind) tunic.stamp(17, 29, ['4 ', '  ', '4 ', '  ', '43', '32'], digits(GOLD))
  const top = blank()
    .stamp(9, 22, [' 233333333322 ', '34444443333322', '23333333222221', '  2222222111  '], digits(CRIMSON))
    .stamp(8, 14, HEADS[head], FACE_KEY)
    .stamp(5, 1, HELMET, digits(GOLD))
  const tail = blank().line(scarf, (_u, v) => shade(CRIMSON, v < 0 ? 3.6 : 2.6), 3)
  const behind = blank().draw(arm(arms[0], fromBehind ? 2.4 : 1.6))
  if (!fromBehind) behind.draw(tail)
  const body = behind
    .outlined()
    .draw(leg(legs[0], 0.8, fromBehind))
    .draw(leg(legs[1], 1.4, fromBehind))
  body.draw(tunic.outlined(), 0, dip).draw(arm(arms[1], 3.3).outlined())
  if (fromBehind) body.draw(tail)
  return body.draw(top.outlined(), 0, dip)
}

export function avatar(pose: AvatarPose): Sprite[] {
  return STANCES[pose].map(ringer)
}
