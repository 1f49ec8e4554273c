import { writeFile } from 'node:fs/promises'
import { actAtRandom } from './support/actAtRandom'
import { expect, test } from './support/editor'
import { tab, endAfterSave } from './support/safety'
import { seededRandom } from './support/seededRandom'
import { addSheet, convert, drawSheet } from './support/tilesets'

const ACTIONS = Number(process.env.BELFRY_ACTIONS ?? 400)
const SEED = process.env.BELFRY_SEED ?? '1'
const ACTIONS_A_BATCH = 200
const DICE_AN_ACTION = 12

/** These leave the level, or reach for the disk. */
const AVOID =
  '^(File|Close tab|Welcome|New level|Open|Save|Export|Restore|Choose .*(file|image)|Move .*to a file)'

test.use({ viewport: { width: 1024, height: 700 } })

test(`${ACTIONS} random actions end with no error, and undo to the start`, async ({ startEditor }, info) => {
  test.setTimeout(120_000 + ACTIONS * 200)
  const editor = await startEditor({ files: { 'sheet.png': drawSheet(6, 4) } })
  const { page } = editor
  await addSheet(editor, 'sheet.png')
  await editor.menu('Layer', 'New object layer')
  await editor.chooseFile('start.belfry', () => page.keyboard.press('ControlOrMeta+S'))
  await expect(tab(page, 'start.belfry')).toBeVisible()
  const start = await editor.read('start.belfry')
  await endAfterSave(editor)
  await page.close()

  const session = await startEditor({ open: 'start.belfry' })
  const random = seededRandom(SEED)
  const done: string[] = []
  while (done.length < ACTIONS) {
    const count = Math.min(ACTIONS_A_BATCH, ACTIONS - done.length)
    const dice = Array.from({ length: count * DICE_AN_ACTION }, random)
    done.push(...(await session.page.evaluate(actAtRandom, { dice, count, avoid: AVOID })))
    await writeFile(info.outputPath('actions.txt'), done.join('\n'))
    const faults = await session.page.getByText('Something went wrong').allTextContents()
    expect(faults, `after ${done.length} actions, ending ${done.slice(-8).join('; ')}`).toEqual([])
  }

  for (let i = 0; i < 6; i++) await session.page.keyboard.press('Escape')
  await session.page.getByRole('tab', { name: 'History' }).click()
  const steps = session.page.getByRole('listbox', { name: 'Undo steps' })
  const stepCount = Number(await steps.getByRole('option').first().getAttribute('aria-setsize')) - 1
  expect(stepCount).toBeGreaterThan(0)
  if (process.env.BELFRY_ACTIONS) console.log(`${done.length} actions left ${stepCount} undo steps`)

  await steps.press('End')
  await session.page.keyboard.press('ControlOrMeta+S')
  await expect(tab(session.page, 'start.belfry')).toBeVisible()
  convert(session, 'start.belfry', 'reread.belfry')
  const undo = session.page.getByRole('button', { name: 'Undo', exact: true })
  await undo.evaluate(async (button: HTMLElement, count) => {
    for (let i = 0; i < count; i++) await new Promise((resolve) => setTimeout(resolve, 0, button.click()))
  }, stepCount)
  await expect(undo).toBeDisabled()
  await session.page.keyboard.press('ControlOrMeta+S')
  await expect.poll(() => session.read('start.belfry')).toBe(start)
})
