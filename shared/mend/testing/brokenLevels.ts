import { buildGrid } from '../../edit/cells/buildGrid'
import { levelFromText } from '../../formats/text/levelFromText'
import { finishJob } from '../../job'
import { checkLevel } from '../../play/check/checkLevel'
import { oneIn, oneOf, seededDice } from '../../play/check/practice/dice'
import { levelOfDungeon, randomDungeon } from '../../play/testing/dungeons'
import { platformer } from '../../play/testing/platformer'
import { towerFromRows } from '../../play/testing/towerFromRows'
import { isMendable } from '../mend'

/** Cells to scribble on. Nothing that is drawn on them looks at what can be reached. */
function sheet(dice, width, height, blank) {
  const cells = Array.from({ length: height }, () => Array(width).fill(blank))
  const box = (character, across, down, left = dice(width), top = dice(height)) => {
    for (const row of cells.slice(top, top + down)) row.fill(character, left, left + across)
  }
  const put = (character, suits = (_x, _y) => true) => {
    const all = cells.flatMap((row, y) => row.flatMap((cell, x) => (cell === blank ? { x, y } : [])))
    const suitable = all.filter(({ x, y }) => suits(x, y))
    const { x, y } = oneOf(dice, suitable.length > 0 ? suitable : all)
    cells[y][x] = character
  }
  return { cells, box, put, rows: () => cells.map((row) => row.join('')) }
}

function countryside(dice) {
  const [width, height] = [16 + dice(25), 12 + dice(19)]
  const { box, put, rows } = sheet(dice, width, height, '.')
  for (let i = (width * height) / 16; i > 0; i--) {
    const [long, short] = [2 + dice(9), 1 + dice(2)]
    if (oneIn(dice, 4)) box(oneOf(dice, ['~', '~', ' ', 'T', '^']), 1 + dice(5), 1 + dice(5))
    else if (oneIn(dice, 2)) box('#', long, short)
    else box('#', short, long)
  }
  for (const character of `@>oooo${oneOf(dice, ['', 'aA', 'kK', '11'])}`) put(character)
  const hills = sheet(dice, width, height, '0')
  for (let i = oneIn(dice, 2) ? 12 : 0; i > 0; i--) hills.box(String(dice(6)), 3 + dice(8), 3 + dice(8))
  return levelFromText(rows(), {
    neighbours: oneIn(dice, 5) ? 6 : 4,
    wrap: oneIn(dice, 5),
    steps: { up: 1, down: oneOf(dice, [1, 3, 255]) },
    heights: finishJob(buildGrid({ width, height }, (x, y) => Number(hills.cells[y][x]))),
  })
}

function tower(dice) {
  const [width, height] = [10 + dice(7), 16 + dice(15)]
  const { cells, box, put, rows } = sheet(dice, width, height, ' ')
  for (let i = (width * height) / 22; i > 0; i--) {
    if (oneIn(dice, 6)) box('H', 1, 2 + dice(5))
    else if (oneIn(dice, 5)) box('X', 1, 2 + dice(6))
    else box('X', 1 + dice(5), 1)
  }
  put('@', (x, y) => y === height - 1 && cells[y - 1][x] === ' ')
  put('>', (x, y) => y < height / 2 && cells[y + 1][x] === 'X')
  for (const coin of 'ooo') put(coin)
  return towerFromRows(rows())
}

function sideScroller(dice) {
  const [width, height] = [18 + dice(15), 10 + dice(7)]
  const { cells, box, put, rows } = sheet(dice, width, height, ' ')
  for (let x = 0, across; x < width; x += across) {
    across = 2 + dice(6)
    const depth = x > 0 && oneIn(dice, 4) ? 0 : 1 + dice(6)
    box('#', across, depth, x, height - depth)
  }
  for (let i = (width * height) / 45; i > 0; i--) {
    if (oneIn(dice, 6)) box(oneOf(dice, ['H', '#']), 1, 2 + dice(6))
    else box(oneOf(dice, ['#', '#', '=']), 1 + dice(5), 1)
  }
  const isOnGround = (x, y) => cells[y + 1]?.[x] === '#'
  put('@', (x, y) => x < 3 && isOnGround(x, y))
  put('>', (x, y) => x > width / 2 && isOnGround(x, y))
  for (const character of oneOf(dice, ['', '^^^', 'aA', '^!'])) put(character, isOnGround)
  for (const coin of 'ooo') put(coin)
  return platformer(rows(), { bottomEdge: oneIn(dice, 2) ? 'pit' : undefined })
}

const MAKERS = {
  walk: [countryside, countryside, (dice) => levelOfDungeon(randomDungeon(dice(60_000)))],
  platform: [tower, sideScroller],
}

/** The first random level from a seed that has a trap or an unreachable goal, and one of those, picked by chance. */
export function brokenLevel(mode, seed, check = (level) => checkLevel(level).problems) {
  const dice = seededDice(Math.imul(seed, 0x9e3779b1))
  const make = MAKERS[mode][seed % MAKERS[mode].length]
  for (;;) {
    const level = make(dice)
    const problems = check(level)
    const kinds = [...new Set(problems.filter(isMendable).map(({ kind }) => kind))]
    if (kinds.length === 0 || problems.some(({ kind }) => kind === 'blocked-start')) continue
    const kind = oneOf(dice, kinds)
    const ofKind = problems.filter((problem) => problem.kind === kind)
    return { level, problems, problem: oneOf(dice, ofKind) }
  }
}
