import { expect, test } from 'vitest'
import { levelFromText } from '../../shared/formats/text/levelFromText'
import { LiveMend } from '../../shared/mend/LiveMend'
import { checkLevel } from '../../shared/play/check/checkLevel'
import { mendState, startMending, stopMending, takeOffer } from '../play/mend/mending'
import { editor } from './testing/testEditor'

const FAULT = { kind: 'unreachable-exit', level: '', x: 2, y: 0 }
const offers = () => editor.get(mendState).offers

function open(thread = new LiveMend()) {
  editor.documents.add(levelFromText(['@#>']), null)
  editor.set(mendState, { thread })
}

test('an offer is one undo step', async () => {
  open()
  const { level } = editor
  await startMending(editor, FAULT)
  await takeOffer(editor, offers()[0])
  expect(checkLevel(editor.level).problems).toEqual([])
  expect(offers()).toEqual([])
  await editor.commands.run('edit.undo')
  expect(editor.level).toBe(level)
})

test.each([
  ['an edit', () => editor.edit('Rename', (level) => ({ ...level, name: 'Moat' }))],
  ['another tab', () => editor.documents.add(levelFromText(['@#>']), null)],
  ['Cancel', () => stopMending(editor)],
])('%s drops the offers, and a search that is under way', async (_, interrupt) => {
  open()
  await startMending(editor, FAULT)
  expect(offers()).toHaveLength(1)
  interrupt()
  expect(offers()).toEqual([])

  const mender = new LiveMend()
  open({ cancel() {}, search: (...request) => (interrupt(), mender.search(...request)) })
  await startMending(editor, FAULT)
  expect(editor.get(mendState)).toMatchObject({ fault: null, offers: [] })
})
