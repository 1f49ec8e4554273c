import { produce } from 'immer'
import { expect, test } from 'vitest'
import { mergeLevels } from '../../merge/mergeLevels'
import { layerNamed, openMap, SHEET, tmx } from './testing/project'

const layer = (name, gids) => `<layer name="${name}"><data encoding="csv">${gids}</data></layer>`
const oldMap = ({ floor = '1,1', doorX = 0 } = {}) =>
  tmx(
    `${SHEET}${layer('Floor', floor)}${layer('Roof', '0,0')}` +
      `<objectgroup name="Things"><object name="key" x="0" y="0"/><object name="door" x="${doorX}" y="0"/></objectgroup>`,
  )

async function savedAfter(edit) {
  const { level, save, open } = await openMap(oldMap())
  const { text } = await save(produce(level, (draft) => void edit(draft)))
  return { base: level, text, edited: (await open()).level }
}

test('a map without ids gains none from an edit that leaves them the same', async () => {
  const { text } = await savedAfter(({ layers }) => (layers[2].objects[1].x = 8))
  expect(text).not.toMatch(/\bid=/)
})

test("their edits find the layer and the object in a map without ids that we've rearranged", async () => {
  const { base, edited } = await savedAfter(({ layers }) => {
    layers[2].objects.reverse()
    layers.unshift(...layers.splice(1, 1))
  })
  const theirs = (await openMap(oldMap({ floor: '1,5', doorX: 16 }))).level
  const { level, conflicts } = mergeLevels(base, edited, theirs)
  expect(conflicts).toEqual([])
  for (const name of ['Floor', 'Roof'])
    expect(layerNamed(level, name).cells).toEqual(layerNamed(theirs, name).cells)
  expect(layerNamed(level, 'Things').objects).toMatchObject([
    { name: 'door', x: 16 },
    { name: 'key', x: 0 },
  ])
})
