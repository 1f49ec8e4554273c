import '../project/testing/scriptedUser'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { maskOfRects } from '../../shared/edit/cells/MaskWriter'
import { layersToRead } from '../../shared/edit/layers/targetLayers'
import { placeClip, clipOf } from '../../shared/edit/selection/floating'
import { finishJob } from '../../shared/job'
import { createLevel } from '../../shared/level/createLevel'
import { gridsOf } from '../../shared/level/grids'
import { thingsOf } from '../../shared/level/things'
import { withLinkedThings } from '../../shared/level/withLinkedThings'
import { arbitraryLevel } from '../../shared/testing/arbitraryLevel'
import { copySelected, objectClipboardState, pasteCopied } from '../objects/objectClipboard'
import { selectObjects } from '../objects/objectWork'
import { notices, onDisk } from '../project/testing/onDisk'
import { copyToText, textToCopy } from './copyText'
import { SystemClipboard } from './SystemClipboard'

const room = createLevel({ width: 6, height: 6 })
const wired = withLinkedThings(room, [
  { material: 'switch', x: 1, y: 1, links: [1] },
  { material: 'gate', x: 3, y: 2 },
])

async function twoWindows() {
  const disk = await onDisk()
  const system = { text: '' }
  const write = async (text) => void (system.text = text)
  const open = (editor, level) => {
    editor.documents.add(level, null)
    return { editor, clipboard: new SystemClipboard(editor, write) }
  }
  const [from, to] = [open(disk.editor, wired), open(await disk.start(), room)]
  selectObjects(from.editor, [1, 2])
  copySelected(from.editor)
  await vi.waitFor(() => expect(system.text).not.toBe(''))
  return { from, to, system }
}

test('objects arrive with their types and the links among them', async () => {
  const { to, system } = await twoWindows()
  await to.clipboard.take(system.text)
  pasteCopied(to.editor, 'inPlace')
  expect(thingsOf(to.editor.level)).toEqual(thingsOf(wired))
})

test('a window’s own copy, and other programs’ text, leave its clipboard as it is', async () => {
  const { from, system } = await twoWindows()
  const { copied } = from.editor.get(objectClipboardState)
  expect([from.clipboard.take(system.text), from.clipboard.take('Dear Sir')]).toEqual([undefined, undefined])
  expect(from.editor.get(objectClipboardState).copied).toBe(copied)
})

test('a copy that was cut short is refused in words', async () => {
  const { to, system } = await twoWindows()
  await to.clipboard.take(system.text.slice(0, -20))
  expect(notices()).toContain('It is damaged')
  expect(to.editor.get(objectClipboardState).copied).toBeNull()
})

test('any cells paste the same after the way through text', async () => {
  await onDisk()
  const destination = { target: 'auto' }
  const property = fc.asyncProperty(arbitraryLevel, async (level) => {
    const { width, height } = level
    const corners = [0, 1].map((i) => ({ x: i * (width - 1), y: i * (height - 1), width: 1, height: 1 }))
    const mask = finishJob(maskOfRects(level, [{ x: 0, y: 0, width, height: 1 }, ...corners]))
    const clip = finishJob(clipOf(level, destination, layersToRead(level, 'auto'), mask))
    const { cells } = await textToCopy(await copyToText({ cells: clip }, 1))
    const blank = createLevel({ width, height })
    const pasted = (each) => gridsOf(finishJob(placeClip(blank, destination, each, { x: 0, y: 0 })).level)
    expect(pasted(cells)).toEqual(pasted(clip))
  })
  await fc.assert(property, { numRuns: 25 })
})
