import { expect, IN_ELECTRON, test } from './support/editor'
import { startBrowserShell } from './support/startBrowserShell'

test('the page runs no script that is written into it', async ({ startEditor }) => {
  const { page, allowError } = await startEditor()
  allowError(/Content Security Policy/)
  await page.evaluate(() => {
    const script = document.createElement('script')
    script.textContent = 'document.title = "ran"'
    document.head.append(script)
  })
  await expect(page).toHaveTitle(/Belfry/)
})

test.describe('in a browser', () => {
  test.skip(IN_ELECTRON)

  test('an address without its token says what to do', async ({ startEditor }) => {
    const { page, allowError } = await startEditor()
    allowError(/401|whole address/)
    await page.goto(page.url().split('#')[0]!)
    await expect(page.getByText('Open the whole address')).toBeVisible()
  })

  test('the page says when its server has gone', async ({ startEditor }) => {
    const editor = await startEditor()
    await editor.kill()
    await expect(editor.page.getByRole('alert').filter({ hasText: 'server has stopped' })).toBeVisible()
  })

  test('Save without a server says so, until the server is back', async ({ startEditor }) => {
    const editor = await startEditor({ files: { 'a.txt': '..\n' }, open: 'a.txt' })
    const { page } = editor
    editor.allowError(/401/)
    await page.keyboard.press('Enter')
    await editor.kill()
    await page.keyboard.press('ControlOrMeta+s')
    const notice = page.getByRole('alert').filter({ hasText: /^Belfry's server isn't answering/ })
    await expect(notice).toBeVisible()
    const server = await startBrowserShell(editor.root, editor.dataFolder, [
      '--port',
      new URL(page.url()).port,
    ])
    try {
      await page.goto(server.url)
      await expect(notice).toBeHidden()
    } finally {
      await server.stop('SIGKILL')
    }
  })
})
