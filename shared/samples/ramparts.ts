import { asPlatformer } from '../edit/levels/platformPhysics'
import type { Level } from '../level/level'
import { levelFromMap } from './levelFromMap'

const MAP = [
  '                                                    ',
  '                                                    ',
  '                                  o                 ',
  '          >                              o          ',
  '        /####<       o       oo                  o  ',
  '       ########     ---     BBBB       ! ^      --- ',
  '       ########             BBBB      BBBBB         ',
  '         ####                         BBBBB         ',
  '                                                    ',
  '                           o                o  o J f',
  '                          ---                 BBBBBB',
  '             oo                               BBBBBB',
  '       oo         o       ^^^      o          BBBBBB',
  '     /####<             /#####<    -          BBBBBB',
  'T@ o/######< ^^u    u! /#######<A    r!  ^^ S BBBBBB',
  '#################   ##############   ###############',
  '#################   ##############   ###############',
  '#################   ##############   ###############',
]

/** The way back along the top needs the double jump that lies at the far end. */
export function ramparts(): Level {
  return asPlatformer(
    levelFromMap(
      MAP,
      { name: 'Ramparts', backgroundColor: '#a9d6ee' },
      { '/': 'slopeUp', '<': 'slopeDown', '-': 'oneWay', S: 'spring', J: 'doubleJump' },
    ),
  )
}
