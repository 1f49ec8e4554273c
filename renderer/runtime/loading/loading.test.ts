import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { temporaryFolder } from '../../../electron/testing/temporaryFolder'
import { folder } from '../../../shared/formats/project/testing/folder'
import { writeAs } from '../../../shared/formats/testing/memoryHost'
import { keep as joinedLevels } from '../../../shared/project/testing/keep'
import { keep } from '../../../shared/samples/keep'
import { levelFromRows } from '../../../shared/testing/levelFromRows'
import { createGame } from '../index'
import { followWay, wayToExit } from '../testing/followWitness'

/** By their paths from the main file's folder. */
async function filesOf({ project, levels }, format, name) {
  const disk = folder()
  await disk.save({ project, readLevel: async (id) => levels.get(id) }, format, `/game/${name}`)
  return Object.fromEntries(
    Object.entries(disk.files).map(([path, bytes]) => [path.slice('/game/'.length), bytes]),
  )
}

const way = wayToExit(keep())

describe.each([
  ['level', 'the keep #1 100%.json'],
  ['project', 'keep.belfry-project'],
])('the sample project, as %s', (format, name) => {
  test('is played from its files to its exit', async () => {
    const game = await createGame(temporaryFolder(await filesOf(keep(), format, name))(name))
    const visited = [game.level.name]
    game.on('level', ({ name }) => visited.push(`${name} in ${game.view}`))
    followWay(game, way)
    expect(visited.at(0)).toBe('Gatehouse')
    expect(visited).toContain('Cellar in square')
    expect([visited.at(-1), game.finished, game.warnings]).toEqual(['Tower in tower', true, []])
  })

  test('loads as data, and begins in the level that is asked for', async () => {
    const files = await filesOf(keep(), format, name)
    const game = await createGame(JSON.parse(Buffer.from(files[name]).toString()), { files, level: 'Cellar' })
    expect(game.level.id).toBe('cellar')
    game.moveTo({ level: 'Gallery', x: 4, y: 5 })
    expect([game.level.id, game.player.cell]).toEqual(['gallery', { x: 4, y: 5 }])
    await expect(createGame(files[name], { files, level: 'Attic' })).rejects.toThrow(
      'There is no level "Attic": use "Gatehouse", ',
    )
  })

  test('names the level that is missing', async () => {
    const files = Object.entries(await filesOf(keep(), format, name)).filter(
      ([path]) => !path.includes('Cellar'),
    )
    const url = pathToFileURL(temporaryFolder(Object.fromEntries(files))(name))
    await expect(createGame(url)).rejects.toThrow(/\/Cellar\.\w+: there is no such file$/)
  })
})

test("a wall painted at a level's edge reaches its neighbour's rim", async () => {
  const files = await filesOf(joinedLevels(), 'level', 'world.json')
  const game = await createGame(files['world.json'], { files })
  const { from, to } = game.session.stage.crossings.find((each) => !game.rolesAt(each.from).includes('wall'))
  const wallsBeside = () =>
    Object.values(game.session.whole.levels.get(to.level).rim).filter(({ wallHeight }) => wallHeight > 0)
      .length
  const before = wallsBeside()
  game.paint(from, 'crate')
  expect(wallsBeside()).toBe(before + 1)
})

const { text } = await writeAs(levelFromRows(['@.']), 'level')

test.each([
  ['', 'the file is empty'],
  ['{ "width": ', /line 1.*isn't valid JSON/],
  ['<map/>', /a game loads level JSON.*"belfry export IN game.json"/],
  [text.replace('"version": 1', '"version": 9'), 'a newer Belfry saved this file'],
  [text.replace('"width": 2', '"width": 3'), 'there are 2 cells, but 3 × 1 needs 3'],
  ['{ "format": "belfry-world", "version": 1, "levels": [{}] }', 'levels[0].id: this is missing'],
  ['{ "format": "belfry-world", "version": 1, "levels": [] }', 'the project has no levels to play'],
  [(await writeAs(levelFromRows(['##']), 'level')).text, 'There is nowhere to walk yet'],
])('a bad file is refused by name: %#', async (content, cause) => {
  const path = temporaryFolder({ 'bad.json': content })('bad.json')
  await expect(createGame(path)).rejects.toThrow(`${path}: `)
  await expect(createGame(path)).rejects.toThrow(cause)
})

test('a canvas that was not found is refused, and so is JSON as text', async () => {
  await expect(createGame(JSON.parse(text), { canvas: null })).rejects.toThrow('should be a <canvas>')
  await expect(createGame(text)).rejects.toThrow('Text is taken for an address')
})
