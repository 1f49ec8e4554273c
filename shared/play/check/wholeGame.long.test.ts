import { expect, onTestFinished, test, vi } from 'vitest'
import { finishJob } from '../../job'
import { gameOfDungeon, playedOut, randomDungeon } from '../testing/dungeons'
import { tryEveryState } from '../testing/tryEveryState'
import { CheckFeed } from './CheckFeed'
import { createCheck } from './checkLevel'
import { LiveCheck } from './LiveCheck'
import { seededDice } from './practice/dice'
import { WalkStorey } from './walk/WalkStorey'
import { wholeVerdict } from './wholeVerdict'

const verdictOn = (game) => wholeVerdict(finishJob(createCheck(game).run()).levels)

test('a dungeon cut into pieces gets the verdict of the whole, and its witnesses play out', () => {
  let crossed = 0
  for (let seed = 1; seed <= 250; seed++) {
    const dungeon = { ...randomDungeon(seed), wrap: false }
    const [width, height] = [dungeon.rows[0].length, dungeon.rows.length]
    const dice = seededDice(seed * 7919)
    const [x, y] = [1 + dice(width - 1), 1 + dice(height - 1)]
    const boxes = [
      { id: 'north-east', x, y: 0, width: width - x, height: y },
      { id: 'west', x: 0, y: 0, width: x, height },
      { id: 'south-east', x, y, width: width - x, height: height - y },
    ]
    const indexOf = (id, cell) => {
      const box = boxes.find((each) => each.id === id)
      return (box.y + cell.y) * width + box.x + cell.x
    }
    const game = gameOfDungeon(dungeon, boxes)
    const check = createCheck(game)
    const { problems, prizes } = wholeVerdict(finishJob(check.run()).levels)
    const cellsOf = (pattern) =>
      problems
        .filter(({ kind }) => pattern.test(kind))
        .flatMap((problem) => (problem.cells ?? [problem]).map((cell) => indexOf(problem.level, cell)))
        .sort((a, b) => a - b)
    const { reached, traps, softLock } = tryEveryState(dungeon)
    const sought = [...dungeon.rows.join('').matchAll(/[a-dko>]/g)].map(({ index }) => index)
    expect(
      [cellsOf(/unreachable/), cellsOf(/trap/), cellsOf(/soft-lock/).length > 0],
      `seed ${seed}`,
    ).toEqual([sought.filter((cell) => !reached.includes(cell)), traps, softLock])
    const deadEnds = problems.filter(({ kind }) => kind === 'trap' || kind === 'soft-lock')
    for (const spot of seed % 3 === 0 ? [...prizes, ...deadEnds] : []) {
      const { stage, game: walker } = playedOut(game, check.witness(spot, spot.kind ?? 'touch'))
      expect(indexOf(stage.id, walker.cell), `seed ${seed}`).toBe(indexOf(spot.level, spot))
      if (stage.id !== 'west') crossed++
    }
  }
  expect(crossed).toBeGreaterThan(40)
})

const ROOMS = ['hall', 'vault', 'tower'].map((id, i) => ({ id, x: 3 * i, y: 0, width: 3, height: 1 }))
const roomsOf = (row, wires) => gameOfDungeon({ rows: [row], wires }, ROOMS)

async function liveCheckOf({ project, levels }) {
  const check = new LiveCheck()
  const feed = new CheckFeed(check)
  await feed.sendEntries(project.levels)
  for (const [id, level] of levels) await feed.send(id, level)
  for (const id of feed.stale) await feed.send(id, levels.get(id))
  return { check, feed }
}

test('an edit to one level is judged in the whole game, and only that level’s moves are redone', async () => {
  const { check, feed } = await liveCheckOf(roomsOf('@...aA..>'))
  expect((await check.run()).problems).toEqual([])
  const update = vi.spyOn(WalkStorey.prototype, 'update')
  onTestFinished(() => update.mockRestore())
  await feed.send('vault', roomsOf('@..Aa...>').levels.get('vault'))
  const { problems, problemCounts } = await check.run()
  expect(problems.map(({ level, reason }) => [level, reason])).toEqual([
    ['vault', 'The red key is behind the red door.'],
    ['tower', 'The exit is behind the red door, and the red key can’t be reached.'],
  ])
  expect([...problemCounts.values()]).toEqual([0, 1, 1])
  expect(update.mock.calls.map(([{ id }]) => id)).toEqual(['vault'])
})

test('a switch opens a wall in a level that was sent before it', async () => {
  const wires = [
    { kind: 'crate', x: 1, y: 0 },
    { kind: 'switch', x: 7, y: 0, links: [0] },
  ]
  const game = roomsOf('>...@....', wires)
  expect(verdictOn(game).problems).toEqual([])
  const { check, feed } = await liveCheckOf(game)
  expect((await check.run()).problems).toEqual([])
  await feed.send('tower', roomsOf('>...@....').levels.get('tower'))
  expect(feed.stale).toEqual(['hall'])
  await feed.send('hall', game.levels.get('hall'))
  expect((await check.run()).problems).toMatchObject([{ kind: 'unreachable-exit', level: 'hall' }])
})

test('a link into another level is broken if its object or its level is gone, or can’t be read', async () => {
  const wires = [
    { kind: 'teleport', x: 0, y: 0, links: [1] },
    { kind: 'teleport', x: 7, y: 0 },
  ]
  const game = roomsOf('.@>......', wires)
  const { check, feed } = await liveCheckOf(game)
  const reasons = async () =>
    (await check.run()).problems.flatMap(({ kind, reason }) => (kind === 'trap' ? [] : reason))
  expect(await reasons()).toEqual([])
  await feed.send('tower', roomsOf('.@>......').levels.get('tower'))
  expect(await reasons()).toEqual(['The teleport links to an object that is no longer in “tower”.'])
  await feed.sendFault('tower', 'tower.belfry: no such file')
  expect(await reasons()).toEqual([
    'The teleport links to an object in “tower”, which can’t be read.',
    'tower.belfry: no such file',
  ])
  await feed.sendEntries(game.project.levels.slice(0, 2))
  expect(await reasons()).toEqual(['The teleport links to a level that isn’t in the project.'])
})

test('moving a level away parts it from its neighbour, and moving it back joins them', async () => {
  const game = roomsOf('@.......>')
  const { check, feed } = await liveCheckOf(game)
  const { levels } = game.project
  for (const [entries, count] of [
    [levels, 0],
    [levels.with(2, { ...levels[2], depth: 1 }), 1],
    [levels, 0],
  ]) {
    await feed.sendEntries(entries)
    expect((await check.run()).problemCount).toBe(count)
  }
})

test('the game starts in its first level that has a start, and the others need none', () => {
  expect(verdictOn(roomsOf('>..@.#.@o'))).toMatchObject({
    problems: [{ kind: 'unreachable-coin', level: 'tower', x: 2, y: 0 }],
    warnings: [],
  })
  expect(verdictOn(roomsOf('>.......o')).problems).toMatchObject([{ kind: 'no-start' }])
})

test('a live check that is told of edit after edit agrees with a fresh one', async () => {
  const boxes = [0, 4].map((x) => ({ id: `from ${x}`, x, y: 0, width: 4, height: 8 }))
  const games = Array.from({ length: 150 }, (_, seed) => randomDungeon(seed + 1))
    .filter(({ rows }) => rows.length === 8 && rows[0].length === 8)
    .map((dungeon) =>
      gameOfDungeon({ ...dungeon, neighbours: 4, wrap: false, steps: { up: 1, down: 2 } }, boxes),
    )
  const { project } = games[0]
  const levels = new Map(games[0].levels)
  const { check, feed } = await liveCheckOf({ project, levels })
  for (const [i, game] of games.entries()) {
    const { id } = boxes[i % 2]
    levels.set(id, game.levels.get(id))
    await feed.send(id, levels.get(id))
    for (const stale of feed.stale) await feed.send(stale, levels.get(stale))
    expect(await check.run(), `edit ${i}`).toMatchObject(verdictOn({ project, levels }))
  }
  expect(games.length).toBeGreaterThan(20)
})
