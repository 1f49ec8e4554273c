import { inflateSync } from 'node:zlib'
import { expect, it } from 'vitest'
import { avatarSheetBytes } from '../../draw/builtInArt'
import { dressedLevel, is, layerOf, rule } from '../../edit/rules/testing/dressed'
import { box, material, paintBox } from '../../edit/testing/editing'
import { finishJob } from '../../job'
import { BUILT_IN_TILESET } from '../../level/builtInTiles'
import { makeCell } from '../../level/cell'
import { roleGrid } from '../../level/cellRoles'
import { GridWriter } from '../../level/GridWriter'
import { laidTilesOf } from '../../level/laidTiles'
import { withCells } from '../../level/layerTree'
import { rulesOf } from '../../level/rules'
import { createCheck } from '../../play/check/checkLevel'
import { wholeVerdict } from '../../play/check/wholeVerdict'
import { playedOut } from '../../play/testing/dungeons'
import { towerFromRows } from '../../play/testing/towerFromRows'
import { SAMPLE_PROJECT } from '../../samples/samples'
import { levelFromRows } from '../../testing/levelFromRows'
import { memoryHost, writeAs } from '../testing/memoryHost'
import { unpackLevel } from './pageData'
import { writeGameHtml } from './writeHtml'

function unpacked(data) {
  const [json, chunks] = [data.level, data.chunks].map((part) => inflateSync(Buffer.from(part, 'base64')))
  const level = unpackLevel(String(json), new Uint32Array(Uint8Array.from(chunks).buffer))
  return { ...data, json: String(json), level }
}

const readPage = (text) => unpacked(JSON.parse(/id="belfry-data">(.*?)<\/script>/s.exec(text)[1]))

it('holds all that it takes to finish the sample game, over its floors and up its tower', async () => {
  const game = SAMPLE_PROJECT.create()
  const check = createCheck(game)
  const exit = wholeVerdict(finishJob(check.run()).levels).prizes.find(({ role }) => role === 'exit')
  const source = { project: game.project, readLevel: async (id) => game.levels.get(id) }
  const { content } = await writeGameHtml(source, '/keep.html', {}, memoryHost())
  const page = readPage(content.join(''))
  const levels = new Map([page, ...page.others.map(unpacked)].map(({ id, level }) => [id, level]))
  const session = playedOut({ project: { levels: page.entries }, levels }, check.witness(exit))
  expect([session.stage.id, session.finishedAt]).toEqual(['tower', expect.any(Number)])
})

it('holds the level and its view in under 200 KB besides the art', async () => {
  const level = towerFromRows(Array(140).fill(' XX  H o  1 XXX     '))
  const { text, bytes, companions } = await writeAs(level, 'html')
  const page = readPage(text)
  expect(page.view).toBe('tower')
  expect(roleGrid(page.level)).toEqual(roleGrid(level))
  expect(bytes.length - JSON.stringify(page.images).length).toBeLessThan(200_000)
  expect(companions).toEqual([])
})

it('follows the chosen view and shadows', async () => {
  const { text } = await writeAs(levelFromRows(['@.']), 'html', { view: 'hex', shadows: false })
  expect(readPage(text)).toMatchObject({ view: 'hex', level: { shadows: { enabled: false } } })
})

it('keeps a name as text', async () => {
  const name = '</script><b>&'
  const { text } = await writeAs(levelFromRows(['@.'], { name }), 'html')
  expect(text).toContain('<title>&#60;/script&#62;&#60;b&#62;&#38;</title>')
  expect(text.match(/<\/script/gi)).toHaveLength(2)
  expect(text).not.toContain('<!--')
  expect(readPage(text).level.name).toBe(name)
})

it('embeds only the real images that the level uses, and no path or property', async () => {
  const sheetOf = (slot, path) => ({
    ...BUILT_IN_TILESET,
    slot,
    name: `Set ${slot}`,
    tiles: {},
    wangSets: [],
    sheet: { ...BUILT_IN_TILESET.sheet, image: { path, width: 512, height: 608 } },
  })
  const tilesets = [
    BUILT_IN_TILESET,
    sheetOf(2, '/me/used.png'),
    sheetOf(3, '/me/unused.png'),
    sheetOf(4, '/me/notes.png'),
  ]
  const properties = [{ name: 'note', type: 'file', value: '/me/plan.txt' }]
  const plain = levelFromRows(['@..'], { tilesets, properties })
  const writer = new GridWriter(plain.layers[0].cells)
  writer.set(1, 0, makeCell(2, 0))
  writer.set(2, 0, makeCell(4, 0))
  const png = await avatarSheetBytes()
  const host = memoryHost({ '/me/used.png': png, '/me/unused.png': png, '/me/notes.png': 'private notes' })
  const { text, losses } = await writeAs(withCells(plain, 1, writer.finish()), 'html', {}, host)
  const { images, level, json } = readPage(text)
  expect(images.map(([name]) => name)).toEqual([
    'belfry:tiles',
    level.tilesets[1].sheet.image.path,
    'belfry:avatar',
  ])
  expect(losses).toEqual(['the art of /me/notes.png, which is cut short or damaged'])
  expect(json).not.toContain('/me/')
})

it('holds the tiles that rules made in their order, but not the rules that made none', async () => {
  const rules = [rule(1, [is(1)], { offset: { x: 5, y: 0 }, stops: false }), rule(2, [is(9)]), rule(3, [])]
  const level = paintBox(dressedLevel(['#..'], rules), material('start'), box(1, 0))
  const { level: packed, json } = readPage((await writeAs(level, 'html')).text)
  expect(laidTilesOf(packed, layerOf(packed))).toEqual(laidTilesOf(level, layerOf(level)))
  expect(rulesOf(packed.ruleSets[0]).map(({ id }) => id)).toEqual([1, 3])
  expect(json).not.toContain('Group 100')
})
