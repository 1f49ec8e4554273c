/** Two levels share a tileset. Whatever has been on disk stays there until its maker undoes it, or says so. */
import { rm } from 'node:fs/promises'
import { expect, test, type Editor } from './support/editor'
import { exportAs } from './support/exports'
import { dialogButton, replaceByRename } from './support/safety'
import { seededRandom } from './support/seededRandom'
import {
  CAVE_WIDTH,
  caveFiles,
  gidsIn,
  markWall,
  paintTile,
  showTab,
  tilesMarked,
  withWater,
} from './support/sharedCave'
import { open } from './support/tilesetRoom'

const SEED = process.env.BELFRY_SEED ?? '1'
const ACTIONS = Number(process.env.BELFRY_ACTIONS ?? 45)
const SIDE = 8
const OUTSIDE_GID = 9

/** A fact is a painted cell of one file, or a marked tile. Each undo step made one. */
interface Tab {
  readonly name: string
  done: { fact: string; isTheirs: boolean }[]
  undone: Tab['done']
  exported: boolean
}

async function factsOnDisk(editor: Editor) {
  const tsx = await editor.read('cave.tsx')
  const facts = ['wall', 'water'].flatMap((role) => tilesMarked(tsx, role).map((id) => `tile ${id}`))
  for (const name of ['a.tmx', 'b.tmx'])
    gidsIn(await editor.read(name)).forEach((gid, i) => gid === 6 || facts.push(`${name} ${i}`))
  return facts
}

test('random work on two levels that share a tileset loses nothing unasked', async ({ startEditor }) => {
  test.setTimeout(60_000 + ACTIONS * 6000)
  const editor = await startEditor({ files: caveFiles('', SIDE), open: 'a.tmx' })
  const { page } = editor
  await open(editor, 'b.tmx')
  await page.getByRole('tab', { name: 'History' }).click()
  const random = seededRandom(SEED)
  const pick = <T>(choices: T[]) => choices[Math.floor(random() * choices.length)]!
  const tabs: Tab[] = ['a.tmx', 'b.tmx'].map((name) => ({ name, done: [], undone: [], exported: false }))
  const [everOnDisk, givenUp] = [new Set<string>(), new Set<string>()]
  let [cells, tiles] = [0, 1]
  const nextCell = () => cells++ % 48
  const isUnsaved = async () => (await page.title()).startsWith('•')
  const did = (tab: Tab, fact: string, isTheirs = false) => {
    tab.done.push({ fact, isTheirs })
    tab.undone = []
  }
  /** Outside work that was undone, and that a save may drop only after asking. */
  const atStake = new Map(tabs.map((tab) => [tab, new Set<string>()]))

  async function save(tab: Tab) {
    if (!(await isUnsaved())) return
    await page.keyboard.press('ControlOrMeta+s')
    const replace = dialogButton(page, 'Replace them')
    await expect.poll(async () => (await replace.isVisible()) || !(await isUnsaved())).toBe(true)
    if (await replace.isVisible()) {
      for (const fact of atStake.get(tab)!) givenUp.add(fact)
      await replace.click()
    }
    await expect.poll(isUnsaved).toBe(false)
    const made = tab.done.filter(({ fact }) => !givenUp.has(fact)).map(({ fact }) => fact)
    expect(await factsOnDisk(editor)).toEqual(expect.arrayContaining(made))
  }

  const actions: Record<string, (tab: Tab) => Promise<void>> = {
    save,
    async paint(tab) {
      if (cells >= 48) return
      const i = nextCell()
      await paintTile(editor, [0, 0], [i % CAVE_WIDTH, Math.floor(i / CAVE_WIDTH)])
      did(tab, `${tab.name} ${i}`)
    },
    async mark(tab) {
      if (tiles >= 3 * SIDE) return
      await markWall(editor, [tiles % SIDE, Math.floor(tiles / SIDE)])
      did(tab, `tile ${tiles++}`)
    },
    async undo(tab) {
      await page.keyboard.press('ControlOrMeta+z')
      const step = tab.done.pop()
      if (!step) return
      tab.undone.push(step)
      ;(step.isTheirs ? atStake.get(tab)! : givenUp).add(step.fact)
    },
    async redo(tab) {
      await page.keyboard.press('ControlOrMeta+Shift+z')
      const step = tab.undone.pop()
      if (!step) return
      tab.done.push(step)
      atStake.get(tab)!.delete(step.fact)
    },
    async export(tab) {
      const [before, name] = [await editor.read('cave.tsx'), `out-${tab.name}`]
      if (tab.exported) {
        await editor.write(name, 'edited elsewhere')
        await page.keyboard.press('ControlOrMeta+e')
        await dialogButton(page, 'Cancel').click()
        expect(await editor.read(name)).toBe('edited elsewhere')
      } else await exportAs(editor, 'Tiled map (TMX)', `out-${tab.name}`)
      tab.exported = true
      expect(await editor.read('cave.tsx')).toBe(before)
    },
    async reopen(tab) {
      if (random() < 0.5) await save(tab)
      const asks = await isUnsaved()
      await page.keyboard.press('Alt+w')
      if (asks) await dialogButton(page, "Don't save").click()
      await expect(page).not.toHaveTitle(new RegExp(tab.name))
      await open(editor, tab.name)
      await rm(editor.path(`out-${tab.name}`), { force: true })
      Object.assign(tab, { done: [], undone: [], exported: false })
      atStake.get(tab)!.clear()
    },
    async changeTileset() {
      if (tiles >= 3 * SIDE) return
      await replaceByRename(editor, 'cave.tsx', withWater(await editor.read('cave.tsx'), tiles++))
    },
    async changeLevel(tab) {
      if (cells >= 48) return
      const [i, text] = [nextCell(), await editor.read(tab.name)]
      const changed = text.replace(/(encoding="csv">)[^<]*/, `$1${gidsIn(text).with(i, OUTSIDE_GID).join()}`)
      await replaceByRename(editor, tab.name, changed)
      const merge = dialogButton(page, 'Merge')
      await expect(async () => {
        if (await merge.isVisible()) await merge.click()
        await expect(page.locator(`[data-step="${tab.done.length + 1}"][aria-selected=true]`)).toContainText(
          'from disk',
          { timeout: 200 },
        )
      }).toPass()
      did(tab, `${tab.name} ${i}`, true)
    },
  }

  const names = [...Object.keys(actions), 'save', 'save', 'undo', 'undo', 'mark', 'paint']
  const log: string[] = []
  for (let count = 0; count < ACTIONS; count++) {
    const [tab, name] = [pick(tabs), pick(names)]
    log.push(`${name} ${tab.name}`)
    await showTab(editor, tab.name)
    await actions[name]!(tab)
    const facts = await factsOnDisk(editor)
    const lost = [...everOnDisk].filter((fact) => !facts.includes(fact) && !givenUp.has(fact))
    expect(lost, log.join('\n')).toEqual([])
    for (const fact of facts) everOnDisk.add(fact)
  }
  expect([...everOnDisk].filter((fact) => !givenUp.has(fact)).length).toBeGreaterThan(ACTIONS / 15)
})
