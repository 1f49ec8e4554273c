import { join } from 'pathe'
import { expect, test } from 'vitest'
import { openLevel, openProject } from './index'

const CORPUS = join(import.meta.dirname, '../../../shared/corpus')

test('a terrain that a script paints gets its edges', async () => {
  const desert = await openLevel(join(CORPUS, 'tiled/tiled/examples/desert.tmx'))
  desert.paint(() => true, 'Desert')
  desert.paint({ x: 10, y: 10, width: 2, height: 2 }, 'Brick')
  const row = [9, 10, 11, 12].map((x) => desert.tileAt(x, 10).id)
  expect(row).toEqual([8, 9, 9, 10])
})

test('rules dress a value that a script paints', async () => {
  const project = await openProject(join(CORPUS, 'ldtk/app/extraFiles/samples/AutoLayers_1_basic.ldtk'))
  const [level] = project.levels
  const [values, dressing] = level.layers.filter(({ type }) => type === 'tiles').map(({ name }) => name)
  const everywhere = Array.from({ length: level.width }, (_, x) => level.tileAt(x, 0, { layer: values }))
  const { name } = everywhere.find(Boolean)
  level.erase(() => true, { layer: values })
  const bare = level.tileAt(5, 5, { layer: dressing })
  level.paint({ x: 5, y: 5 }, name)
  expect(level.tileAt(5, 5, { layer: values }).name).toBe(name)
  expect(level.tileAt(5, 5, { layer: dressing })).not.toEqual(bare)
})
