import { createTree } from '@headless-tree/core'
import { expect, test } from 'vitest'
import { levelFromOutline, outlineOf } from '../../shared/edit/layers/testing/layerOutline'
import { editor } from '../app/testing/testEditor'
import { setLayer } from './layerActions'
import { currentRows, setUnfolded } from './layerList'
import { layerTreeConfig, layerTreeConfigs } from './layerTreeConfig'

/** Drags a row of the list c, b, g, a to `position` rows from the top. */
async function drag(from, position) {
  editor.documents.add(levelFromOutline([{ g: ['a'] }, 'b', 'c']), null)
  const tree = createTree(layerTreeConfig(editor, currentRows(editor)))
  tree.setMounted(true)
  tree.rebuildTree()
  const items = tree.getItems()
  items.forEach((item, top) =>
    item.registerElement({ getBoundingClientRect: () => ({ top, left: 0, height: 1 }) }),
  )
  items[from].getProps().onDragStart({})
  const under = items[Math.floor(position)]?.getProps() ?? tree.getContainerProps()
  await under.onDrop({ clientX: 100, clientY: position, preventDefault() {}, stopPropagation() {} })
  return outlineOf(editor.level)
}

test.each([
  ['at the top of the list', 1, 0.1, [{ g: ['a'] }, 'c', 'b']],
  ['under a layer', 0, 1.8, [{ g: ['a'] }, 'c', 'b']],
  ['on a group', 0, 2.5, [{ g: ['a', 'c'] }, 'b']],
  ['under a group’s last layer', 0, 3.8, [{ g: ['c', 'a'] }, 'b']],
  ['under the list', 0, 4.2, ['c', { g: ['a'] }, 'b']],
  ['of a group inside itself', 2, 3.2, [{ g: ['a'] }, 'b', 'c']],
])('a drop %s', async (_, from, position, outline) => {
  expect(await drag(from, position)).toEqual(outline)
})

test('the tree is described again only when its rows come, go, move or fold', () => {
  const configFor = layerTreeConfigs(editor)
  const config = () => configFor(currentRows(editor))
  editor.documents.add(levelFromOutline(['b', { g: ['a'] }]), null)
  const first = config()
  const group = editor.level.layers[1]
  setLayer(editor, group.id, 'Rename layer', { name: 'h' })
  expect(config()).toBe(first)

  // The rows keep their order, and only one's parent changes.
  const [b, g] = editor.level.layers
  editor.edit('Move layer', (level) => ({ ...level, layers: [{ ...g, layers: [b, ...g.layers] }] }))
  const moved = config()
  expect(moved).not.toBe(first)
  setUnfolded(editor, group, false)
  expect(config()).not.toBe(moved)
})
