import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { isPrevented } from './testing/electronStandIn'
import { readyShell, runShell } from './testing/runShell'

describe('the window', () => {
  test('is sandboxed and isolated, at a privileged address of its own', async () => {
    const { state } = await readyShell()
    expect(state.window.options.webPreferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      preload: expect.stringMatching(/preload.index\.cjs$/),
    })
    expect(state.schemes).toEqual([
      { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true } },
    ])
    expect(state.frame.url).toBe('app://bundle/')
  })

  test('is served its bundle under a strict policy, and nothing outside it', async () => {
    const { state } = await readyShell({ files: { 'out/secret.js': 'secret' } })
    const get = (url) => state.serve({ url })
    const page = await get('app://bundle/')
    expect(await page.text()).toBe('<p>')
    expect(page.headers.get('content-security-policy')).toContain("default-src 'none'")
    expect((await get('app://bundle/a%20b.js')).headers.get('content-type')).toBe('text/javascript')
    for (const url of ['app://bundle/..%2Fsecret.js', 'app://other/index.html', 'app://bundle/%']) {
      expect((await get(url)).status).toBe(404)
    }
  })

  test('goes nowhere, opens nothing, and is granted only the clipboard', async () => {
    const { state, window } = await readyShell()
    const navigates = (url) => !isPrevented(window.webContents, 'will-navigate', { url })
    expect(['file:///level.txt', 'http://127.0.0.1/', 'app://bundle/'].map(navigates)).toEqual([
      false,
      false,
      true,
    ])
    expect(state.window.onOpen({ url: 'http://127.0.0.1/' })).toEqual({ action: 'deny' })
    for (const [permission, url, granted] of [
      ['clipboard-read', 'app://bundle/', true],
      ['clipboard-read', 'file:///', false],
      ['media', 'app://bundle/', false],
    ]) {
      expect(state.window.onCheck(null, permission, url, {})).toBe(granted)
      const answer = new Promise((resolve) =>
        state.window.onRequest(null, permission, resolve, { requestingUrl: url }),
      )
      expect(await answer).toBe(granted)
    }
  })

  test('has no spelling language, so no dictionary is downloaded', async () => {
    expect((await readyShell()).state.spellingLanguages).toEqual([])
  })

  test('offers a right-click menu in a text field, and only there', async () => {
    const { state, window } = await readyShell()
    const editFlags = {
      canUndo: false,
      canRedo: false,
      canCut: false,
      canCopy: false,
      canPaste: true,
      canSelectAll: true,
    }
    window.webContents.emit('context-menu', {}, { isEditable: false, editFlags })
    expect(state.popup).toBeUndefined()
    window.webContents.emit('context-menu', {}, { isEditable: true, editFlags })
    expect(state.popup.filter(({ enabled }) => enabled).map(({ role }) => role)).toEqual([
      'paste',
      'selectAll',
    ])
  })

  test.each([
    ['a frame that has gone', null],
    ['a local file', { url: 'file:///page.html', parent: null }],
    ['another host', { url: 'app://other/', parent: null }],
    ['a frame within the page', { url: 'app://bundle/', parent: {} }],
  ])("doesn't answer %s", async (_, frame) => {
    const { state, call, transport, at } = await readyShell()
    const file = new File([], 'a.txt')
    state.diskPaths.set(file, at('a.txt'))
    state.frame = frame
    await expect(call('session')).rejects.toThrow('only its own page')
    expect(await transport.droppedPath(file)).toBeNull()
  })
})

describe('files from the system', () => {
  test('the first argument after the app is the start file, and the rest wait for the page', async () => {
    const { call, events, at } = await readyShell({ open: ['a.txt', 'b.txt'] })
    expect(await call('session')).toMatchObject({ shell: 'electron', startFile: at('a.txt') })
    expect(events).toEqual([])
    await call('readyForFiles')
    expect(events).toEqual([{ type: 'openFile', path: at('b.txt') }])
  })

  test('a file manager may pass a file: URL', async () => {
    const { call, at } = await readyShell({ open: ['é #1.txt'], spell: (path) => pathToFileURL(path).href })
    expect((await call('session')).startFile).toBe(at('é #1.txt'))
  })

  test('a file that macOS sends before the app is ready is opened', async () => {
    const { electron, makeReady, call, at } = await runShell({ files: { 'a.txt': '#' } })
    expect(isPrevented(electron.app, 'open-file', {}, at('a.txt'))).toBe(true)
    await makeReady()
    expect((await call('session')).startFile).toBe(at('a.txt'))
    expect((await call('readLevel', { path: at('a.txt') })).bytes).toHaveLength(1)
  })

  test('a second copy hands over its absolute paths and quits', async () => {
    const second = await runShell({ open: ['b.txt'], hasLock: false })
    await second.makeReady()
    expect(second.state).toMatchObject({ hasQuit: true, window: { options: undefined } })

    const { electron, call, events, state } = await readyShell()
    await call('readyForFiles')
    electron.app.emit('second-instance', {}, ['--reordered', 'b.txt'], '/elsewhere', second.state.lockData)
    expect(events).toEqual([{ type: 'openFile', path: second.at('b.txt') }])
    expect(state.window.focused).toBe(true)
  })
})
