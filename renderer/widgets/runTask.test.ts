import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { runTask, useTasks } from './runTask'

const shownTasks = () => useTasks.getState().tasks
const untilAborted = (signal) =>
  new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)))

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

test('quick work shows nothing', async () => {
  expect(await runTask('Quick', async () => 7)).toBe(7)
  vi.runAllTimers()
  expect(shownTasks()).toEqual([])
})

test('slow work shows its progress, and Cancel ends it quietly', async () => {
  const result = runTask('Slow', ({ signal, progress }) => {
    progress(0.25)
    return untilAborted(signal)
  })
  expect(shownTasks()).toEqual([])
  vi.runAllTimers()
  expect(shownTasks()).toMatchObject([{ title: 'Slow', fraction: 0.25 }])
  shownTasks()[0].cancel()
  expect(await result).toBeUndefined()
  expect(shownTasks()).toEqual([])
})

test('a failure is passed on', async () => {
  await expect(runTask('Broken', () => Promise.reject(new Error('disk full')))).rejects.toThrow('disk full')
})
