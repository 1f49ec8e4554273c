import { expect, test } from 'vitest'
import { finishJob } from '../../job'
import { builtInCell } from '../../level/builtInTiles'
import { FLIP_DIAGONAL, FLIP_HORIZONTAL } from '../../level/cell'
import { createLevel } from '../../level/createLevel'
import { stampFromRows } from '../paint/paint'
import { turnStamp } from '../paint/turnStamp'
import { box, material, namesAt, paintBox, tableOf } from '../testing/editing'
import { mirrorBuiltIn } from './mirrorBuiltIn'
import { NO_SYMMETRY } from './symmetry'

const level = createLevel({ width: 4, height: 1 })
const cells = (...names) => names.map(builtInCell)

test('a mirrored block has its slopes and conveyors the other way round', () => {
  const stamp = stampFromRows([cells('slopeUp', 'coin', 'conveyRight')], [])
  const after = (turn) => tableOf(finishJob(turnStamp(level, stamp, turn)).planes[0].cells)[0]
  expect(after('flipX')).toEqual(cells('conveyLeft', 'coin', 'slopeDown'))
  expect(after('flipY')).toEqual(cells('slopeUp', 'coin', 'conveyRight'))
})

test.each([
  ['slopeDown', 'Slope down', 'Slope up'],
  ['conveyLeft', 'Conveyor left', 'Conveyor right'],
])('so has a mirrored stroke of %s', (name, ...both) => {
  const symmetry = { ...NO_SYMMETRY, mirrorX: true }
  const painted = paintBox(level, material(name), box(0, 0), { symmetry })
  expect([0, 3].flatMap((x) => namesAt(painted, x, 0))).toEqual(both)
})

test('a tile that was flipped or turned on purpose is mirrored as it looks', () => {
  const [up, down] = cells('slopeUp', 'slopeDown')
  expect(mirrorBuiltIn(level.layout, up + FLIP_HORIZONTAL)).toBe(down + FLIP_HORIZONTAL)
  expect(mirrorBuiltIn(level.layout, up + FLIP_DIAGONAL)).toBe(up + FLIP_DIAGONAL + FLIP_HORIZONTAL)
})
