import { expect, it } from 'vitest'
import { builtInCell } from '../level/builtInTiles'
import { roleGrid } from '../level/cellRoles'
import { createLevel } from '../level/createLevel'
import { GridWriter } from '../level/GridWriter'
import { updateLayer, withCells } from '../level/layerTree'
import { changedRoleChunks } from './changedRoleChunks'
import { RoleMap } from './RoleMap'
import { withObject } from './testing/withObject'

const empty = createLevel({ width: 70, height: 70 })
const writer = new GridWriter(empty.layers[0].cells)
writer.set(69, 40, builtInCell('floor'))
const painted = withCells(empty, 1, writer.finish())
const withCoin = withObject(painted, 'coin', { x: 3, y: 66 })

it.each([
  ['a painted cell', empty, painted, 1],
  ['a new name', painted, { ...painted, name: 'Other' }, 0],
  ['a new object', painted, withCoin, 1],
  ['a removed object', withCoin, painted, 1],
  ['a layer’s role', painted, updateLayer(painted, 1, (layer) => void (layer.role = 'wall')), 9],
])('brings a map up to date after %s', (_, before, after, count) => {
  const roles = RoleMap.of(before)
  const chunks = [...changedRoleChunks(before, after)]
  for (const chunk of chunks) roles.patch(chunk, () => {})
  expect(chunks).toHaveLength(count)
  expect(roles.bits).toEqual(roleGrid(after))
})
