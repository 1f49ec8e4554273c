import { ball } from './lighting'
import { BRICK, GOLD, PLUM, shade, TEAL, WHITE, type Ramp } from './palette'
import { Sprite } from './Sprite'

/** A medallion with a white sign of 12 × 12 pixels. */
function medallion(ramp: Ramp, sign: readonly string[]): Sprite {
  return new Sprite()
    .oval(5, 9, 22, 22, (u, v) => shade(GOLD, u + v < -0.6 ? 5 : u + v < 0.6 ? 3.6 : 2))
    .oval(7, 11, 18, 18, ball(ramp, 1, 3))
    .stamp(10, 15, sign, { '#': ramp[0] })
    .stamp(10, 14, sign, { '#': WHITE })
    .outlined()
    .stamp(25, 4, ['  o  ', '  #  ', 'o###o', '  #  ', '  o  '], { '#': WHITE, o: GOLD[3] })
}

const CHEVRON = ['     ##     ', '    ####    ', '   ######   ', '  ###  ###  ', '  ##    ##  ']

export const doubleJump = (): Sprite => medallion(TEAL, [...CHEVRON, '', ...CHEVRON])

export const wallJump = (): Sprite =>
  medallion(BRICK, [
    '',
    ' ##   ##### ',
    ' ##    #### ',
    ' ##    #### ',
    ' ##   ### # ',
    ' ##  ###    ',
    ' ## ###     ',
    ' ##  ###    ',
    ' ##   ###   ',
    ' ##    ##   ',
    ' ##         ',
  ])

export const dash = (): Sprite =>
  medallion(PLUM, [
    '',
    '      ##    ',
    ' ###  ###   ',
    '       ###  ',
    '        ### ',
    '## #########',
    '## #########',
    '        ### ',
    '       ###  ',
    ' ###  ###   ',
    '      ##    ',
  ])
