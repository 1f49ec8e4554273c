import { expect, onTestFinished, test, vi } from 'vitest'
import { withMovers } from '../../shared/level/withMovers'
import { RoleMap } from '../../shared/play/RoleMap'
import { towerFromRows } from '../../shared/play/testing/towerFromRows'
import { editor } from '../app/testing/testEditor'
import { followMotion, motionState } from './levelMotion'

const withSnail = (rows) => withMovers(towerFromRows(rows), [{ material: 'snail', x: 1, y: 0 }])
const caughtUp = () =>
  vi.waitFor(() => {
    const { documentId, moving } = editor.get(motionState)
    expect(documentId).toBe(editor.document.id)
    expect(moving?.level).toBe(editor.level)
    return moving
  })

test('reads a slow level in slices, and catches up with edits made meanwhile', async () => {
  let now = 0
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 10))
  onTestFinished(() => clock.mockRestore())
  editor.documents.add(withSnail(['      ', '####  ']), null)
  followMotion(editor)
  expect(editor.get(motionState).moving).toBeNull()
  editor.commit('Paint', withSnail(['    # ', '######']))
  const { roles, motion } = await caughtUp()
  expect(roles.bits).toEqual(RoleMap.of(editor.level).bits)
  expect(motion.monsters.map(({ role }) => role)).toEqual(['snail'])
})

test('follows the tab in front', async () => {
  const first = editor.documents.add(withSnail(['      ', '####  ']), null)
  followMotion(editor)
  await caughtUp()
  const still = editor.documents.add(towerFromRows(['      ', '######']), null)
  await vi.waitFor(() => expect(editor.get(motionState)).toEqual({ documentId: still, moving: null }))
  editor.documents.activate(first)
  expect((await caughtUp()).roles.bits).toEqual(RoleMap.of(editor.level).bits)
})
