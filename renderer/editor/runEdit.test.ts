import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { createLevel } from '../../shared/level/createLevel'
import { editor } from '../app/testing/testEditor'
import { useNotices } from '../widgets/notify'
import { useTasks } from '../widgets/runTask'
import { runEdit } from './runEdit'

let clock = 0

/** Each of its steps takes 50 ms. */
function* slowRename(level) {
  for (let i = 0; i < 1000; i++) {
    clock += 50
    yield i / 1000
  }
  return { ...level, name: 'Slow' }
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  vi.spyOn(performance, 'now').mockImplementation(() => clock)
  editor.documents.add(createLevel({ width: 1, height: 1, name: 'First' }), null)
})

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

async function nameAfter(interruption) {
  const edit = runEdit(editor, 'Rename', slowRename)
  await vi.advanceTimersByTimeAsync(400)
  expect(useTasks.getState().tasks[0].fraction).toBeGreaterThan(0)
  interruption()
  await vi.runAllTimersAsync()
  await edit
  return editor.level.name
}

test('a long edit runs in slices, with progress', async () => {
  expect(await nameAfter(() => expect(editor.level.name).toBe('First'))).toBe('Slow')
})

test('Cancel leaves the level as it was', async () => {
  expect(await nameAfter(() => useTasks.getState().tasks[0].cancel())).toBe('First')
})

test('an edit made meanwhile is never overwritten', async () => {
  expect(await nameAfter(() => editor.edit('Rename', (level) => ({ ...level, name: 'Quick' })))).toBe('Quick')
})

test('undo can stop it', async () => {
  expect([await nameAfter(() => editor.job.stop()), editor.job]).toEqual(['First', null])
})

test('a small edit that the machine held up lands before the next input', async () => {
  const edit = runEdit(editor, 'Rename', function* (level) {
    clock += 500
    yield 0.5
    yield 0.9
    return { ...level, name: 'Late' }
  })
  expect(editor.level.name).toBe('First')
  editor.job?.hurry()
  expect([editor.level.name, editor.job]).toEqual(['Late', null])
  await vi.runAllTimersAsync()
  await edit
})

test('input holds the page up for a long edit only once', async () => {
  await nameAfter(() => {
    editor.job?.hurry()
    const afterFirst = clock
    editor.job?.hurry()
    expect(clock).toBe(afterFirst)
  })
})

test('a second edit is refused with a reason, and the first still lands', async () => {
  const second = vi.fn(slowRename)
  const name = await nameAfter(() => {
    void runEdit(editor, 'Again', second)
    expect(useNotices.getState().notices.at(-1).message).toContain('“Rename” is still running')
  })
  expect([name, second.mock.calls]).toEqual(['Slow', []])
})
