import '../project/testing/scriptedUser'
import { expect, test } from 'vitest'
import { showLevel } from '../files/project/showLevel'
import { mendState, startMending } from '../play/mend/mending'
import { openKeep } from '../project/testing/onDisk'

const OFFER = { title: 'A gap', size: 1, cures: 1, changes: [{ level: 'cellar', x: 1, y: 1, work: 'gap' }] }

async function withOffer() {
  const { editor } = await openKeep()
  const search = async () => ({ offers: [OFFER], barredLayers: [] })
  editor.set(mendState, { thread: { search, cancel() {} } })
  await startMending(editor, { kind: 'unreachable-exit', level: 'hall', x: 1, y: 1 })
  return { editor, offers: () => editor.get(mendState).offers }
}

test('the offers stay when the level that they lie in is opened, and go when it is edited', async () => {
  const { editor, offers } = await withOffer()
  await showLevel(editor, 'cellar')
  expect(offers()).toEqual([OFFER])
  editor.edit('Light', (level) => ({ ...level, light: 'north-east' }))
  expect(offers()).toEqual([])
})

test('they go when a level without a tab changes on disk', async () => {
  const { editor, offers } = await withOffer()
  editor.project.forget(['cellar'])
  expect(offers()).toEqual([])
})
