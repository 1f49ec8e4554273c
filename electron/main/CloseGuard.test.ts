import { expect, test, vi } from 'vitest'
import { bytesOf, textOf } from '../testing/sampleFiles'
import { isPrevented } from './testing/electronStandIn'
import { readyShell } from './testing/runShell'

async function unsavedShell(options?) {
  const shell = await readyShell(options)
  await shell.call('setWindowState', { title: 'Cellar', unsaved: true, path: null })
  return shell
}

test('with nothing unsaved, closing the window quits', async () => {
  const { window, state } = await readyShell()
  window.close()
  await vi.waitFor(() => expect(state.hasQuit).toBe(true))
})

test('a quit waits for the page, which is asked once; Cancel keeps the window, and agreeing finishes the quit', async () => {
  const { electron, state, call, events } = await unsavedShell()
  electron.app.quit()
  electron.app.quit()
  expect(events).toEqual([{ type: 'closeRequested' }])
  await call('answerClose', { close: false })
  await call('answerClose', { close: true })
  expect(state.window).toMatchObject({ title: 'Cellar', destroyed: false })

  electron.app.quit()
  expect(events).toHaveLength(2)
  await call('answerClose', { close: true })
  await vi.waitFor(() => expect(state.hasQuit).toBe(true))
})

test('a minimised window comes back to ask its question', async () => {
  const { window, state } = await unsavedShell()
  state.window.minimized = true
  window.close()
  expect(state.window).toMatchObject({ minimized: false, focused: true, destroyed: false })
})

test("Windows' shutdown is held up for unsaved work", async () => {
  const { window, events } = await unsavedShell()
  expect(isPrevented(window, 'query-session-end')).toBe(true)
  expect(events).toEqual([{ type: 'closeRequested' }])
})

test('a page that hangs can be closed anyway', async () => {
  const { window, state } = await unsavedShell()
  window.emit('unresponsive')
  state.answers.push('Close')
  window.close()
  await vi.waitFor(() => expect(state.hasQuit).toBe(true))
})

test('after a crash, no answer is awaited, and the reloaded page is offered the work', async () => {
  const { window, state, call, at } = await unsavedShell({ open: ['a.txt'] })
  await call('snapshotRecovery', {
    document: 'one',
    name: 'Cellar',
    path: at('a.txt'),
    bytes: bytesOf('work'),
  })
  window.close()
  state.answers.push('Reload')
  window.webContents.emit('render-process-gone', {}, { reason: 'crashed' })

  const [{ id }] = await vi.waitUntil(
    async () => (await call('listRecoverable')).length && call('listRecoverable'),
  )
  expect(await call('claimRecovery', { id, document: 'two' })).toBe(true)
  expect(textOf((await call('readRecovery', { document: 'two' })).snapshot)).toBe('work')
  window.close()
  await vi.waitFor(() => expect(state.hasQuit).toBe(true))
})
