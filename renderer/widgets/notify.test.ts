import { beforeEach, expect, test } from 'vitest'
import { InputError } from '../../shared/InputError'
import { clearNotices, notify, useNotices } from './notify'
import { runReported } from './reportError'

const shown = () => useNotices.getState().notices.map(({ message }) => message)
const fail = (message) => () => Promise.reject(new InputError(message))

beforeEach(() => useNotices.setState({ notices: [] }))

test('news of a subject replaces its last notice, and no other', () => {
  notify('a is read-only', { kind: 'error', subject: 'a' })
  notify('b is read-only', { kind: 'error', subject: 'b' })
  notify('Unrelated', { kind: 'warning' })
  notify('Saved a', { kind: 'success', subject: 'a' })
  expect(shown()).toEqual(['b is read-only', 'Unrelated', 'Saved a'])
  clearNotices('b')
  expect(shown()).toEqual(['Unrelated', 'Saved a'])
})

test('a failure is shown until the next attempt', async () => {
  await runReported('a', fail('The disk is full'))
  await runReported('a', fail('The folder has gone'))
  expect(shown()).toEqual(['The folder has gone'])
  expect(await runReported('a', () => 7)).toBe(7)
  expect(shown()).toEqual([])
})
