import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { expect, test, type Page, type TestInfo } from '@playwright/test'
import { coinsOn, holdUntilCoins, towerFile } from './support/play'
import { CLI } from './support/startBrowserShell'

/** Exports a level and opens the page from its file. Gives whatever else the page asks for or complains of. */
async function openExport(page: Page, info: TestInfo, content: string, ...flags: string[]) {
  const [source, out] = [info.outputPath('level'), info.outputPath('level.html')]
  writeFileSync(source, content)
  execFileSync(process.execPath, [CLI, 'export', source, out, ...flags])
  const url = pathToFileURL(out).href
  const surprises: string[] = []
  page.on('request', (request) => request.url() !== url && surprises.push(request.url()))
  page.on('pageerror', (error) => surprises.push(error.message))
  page.on('console', (message) => message.type() === 'error' && surprises.push(message.text()))
  await page.goto(url)
  await expect(coinsOn(page)).toHaveText(/^0/)
  return surprises
}

const TOWER = towerFile(['          ', '   XX     ', '          ', '  o       '], '</script><b>')

test('an exported page plays from its file with no request, and shows its name as text', async ({
  page,
}, info) => {
  const surprises = await openExport(page, info, TOWER)
  await expect(page).toHaveTitle('</script><b>')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('</script><b>')
  await holdUntilCoins(page, 'ArrowRight', '1 / 1')
  await page.getByRole('button', { name: 'Play again' }).click()
  await expect(coinsOn(page)).toHaveText('0 / 1')
  expect(surprises).toEqual([])
})

test('a run can be restarted at any time, by key or button', async ({ page }, info) => {
  await openExport(page, info, '@o....o\n', '--view', 'square')
  for (const restart of [() => page.keyboard.press('r'), () => page.getByLabel('Restart').click()]) {
    await page.keyboard.press('ArrowRight')
    await expect(coinsOn(page)).toHaveText('1 / 2')
    await restart()
    await expect(coinsOn(page)).toHaveText('0 / 2')
  }
})

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 700 } })

  test('the pad runs', async ({ page, context }, info) => {
    await openExport(page, info, TOWER)
    const { x, y, width, height } = (await page.locator('#arrows').boundingBox())!
    const touchPoints = [{ x: x + width * 0.9, y: y + height / 2 }]
    await (
      await context.newCDPSession(page)
    ).send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints })
    await expect(coinsOn(page)).toHaveText('1 / 1')
  })

  test('the pad covers none of the level, whichever way the phone is held', async ({ page }, info) => {
    await openExport(page, info, TOWER)
    const boxOf = (id: string) => page.locator(id).evaluate((part) => part.getBoundingClientRect().toJSON())
    for (const viewport of [
      { width: 390, height: 700 },
      { width: 700, height: 390 },
    ]) {
      await page.setViewportSize(viewport)
      const stage = await boxOf('#stage')
      for (const pad of [await boxOf('#arrows'), await boxOf('#jump')])
        expect(pad.top >= stage.bottom || pad.right <= stage.left || pad.left >= stage.right).toBe(true)
      await expect(page.locator('#stage')).toHaveJSProperty('height', stage.height)
    }
  })

  test('a tap walks', async ({ page }, info) => {
    await openExport(page, info, '@.o..\n', '--view', 'square')
    await page.touchscreen.tap(195, 350)
    await expect(coinsOn(page)).toHaveText('1 / 1')
  })
})

test('a page waits on its title, pauses, and remembers the best time and the mute', async ({
  page,
}, info) => {
  const surprises = await openExport(page, info, '@o.o\n', '--view', 'square')
  await page.getByRole('button', { name: 'Play', exact: true }).click()
  await page.keyboard.press('ArrowRight')
  await expect(coinsOn(page)).toHaveText('1 / 2')
  await page.keyboard.press('Escape')
  await page.getByRole('dialog', { name: 'Paused' }).getByRole('button', { name: 'Resume' }).click()
  await holdUntilCoins(page, 'ArrowRight', '2 / 2')
  await expect(page.getByText('A new best time!')).toBeVisible()
  await page.keyboard.press('m')
  await page.reload()
  await expect(page.getByRole('region')).toContainText(/Best time 0:\d\d\.\d\d/)
  await expect(page.getByRole('button', { name: 'Mute' })).toHaveAttribute('aria-pressed', 'true')
  expect(surprises).toEqual([])
})

test('a gamepad runs, and works the dialogs', async ({ page }, info) => {
  await openExport(page, info, TOWER)
  /** Holds these buttons alone, until the page has read them. */
  const hold = (...down: number[]) =>
    page.evaluate(
      (held) =>
        new Promise<void>((read) => {
          const buttons = Array.from({ length: 16 }, (_, i) => ({ pressed: held.includes(i) }))
          navigator.getGamepads = () => {
            read()
            return [{ axes: [], buttons } as unknown as Gamepad]
          }
        }),
      down,
    )
  await hold(15)
  await expect(page.getByRole('dialog', { name: 'Finished!' })).toBeVisible()
  for (const buttons of [[0], [], [0], []]) await hold(...buttons)
  await expect(coinsOn(page)).toHaveText('0 / 1')
  await hold(9)
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible()
})
