import { buildGrid } from '../../edit/cells/buildGrid'
import { levelFromText } from '../../formats/text/levelFromText'
import { finishJob } from '../../job'
import { withLinkedThings } from '../../level/withLinkedThings'
import { entryFor } from '../../project/createProject'
import { createView } from '../../views/createView'
import { seededDice } from '../check/practice/dice'
import { PlaySession } from '../session/PlaySession'

/** The level for a dungeon as `tryEveryState` takes it. */
export function levelOfDungeon({ rows, wires = [], heights, ...settings }) {
  const size = { width: rows[0].length, height: rows.length }
  const hills = heights && { heights: finishJob(buildGrid(size, (x, y) => Number(heights[y][x]))) }
  const plain = levelFromText(rows, { ...settings, ...hills })
  const level = withLinkedThings(
    plain,
    wires.map(({ kind, ...wire }) => ({ ...wire, material: kind })),
  )
  function described(object, i) {
    const { startsOpen, match } = wires[i]
    if (match) return { ...object, properties: [{ name: 'match', type: 'string', value: match }] }
    return startsOpen ? { ...object, properties: [{ name: 'open', type: 'bool', value: true }] } : object
  }
  const layer = level.layers.at(-1)
  return wires.length > 0
    ? { ...level, layers: level.layers.with(-1, { ...layer, objects: layer.objects.map(described) }) }
    : level
}

/** A small maze of rooms with some of everything. Each feature is left out of some, so that the others meet undiluted. */
export function randomDungeon(seed) {
  const below = seededDice(Math.imul(seed, 0x9e3779b1))
  const chance = (share) => below(100) < 100 * share
  const [across, down] = [2 + below(2), 2 + below(2)]
  const cells = Array.from({ length: 3 * down - 1 }, (_, y) =>
    Array.from({ length: 3 * across - 1 }, (_, x) => (x % 3 === 2 || y % 3 === 2 ? '#' : '.')),
  )
  const floor = cells.flatMap((row, y) => row.flatMap((cell, x) => (cell === '.' ? { x, y } : [])))
  const doorways = []
  for (let y = 0; y < 3 * down; y += 3) {
    for (let x = 0; x < 3 * across; x += 3) {
      const isJoinedLeft = x > 0 && (y === 0 || chance(0.5))
      if (isJoinedLeft || (x > 0 && chance(0.25))) doorways.push({ x: x - 1, y: y + below(2) })
      if (y > 0 && (!isJoinedLeft || chance(0.25))) doorways.push({ x: x + below(2), y: y - 1 })
    }
  }
  for (const { x, y } of doorways) cells[y][x] = '.'
  const take = (list) => (list.length > 0 ? list : floor).splice(below(list.length || floor.length), 1)[0]
  const hasRoom = () => floor.length > 4
  const put = (character, list = floor) => {
    const { x, y } = take(list)
    cells[y][x] = character
  }
  const repeat = (share, most, add) => {
    for (let i = chance(share) ? 1 + below(most) : 0; i > 0 && hasRoom(); i--) add(i)
  }
  const wires = []
  const wire = (kind, list, more) => wires.push({ kind, ...take(list), links: [], ...more }) - 1

  put('@', floor.splice(0, 1))
  put('>', chance(0.7) ? floor.splice(-1) : floor)
  put('o')
  repeat(0.4, 2, (i) =>
    ['a', 'A'].forEach((kind) =>
      put(String.fromCharCode(kind.charCodeAt(0) + i - 1), kind === 'a' ? floor : doorways),
    ),
  )
  repeat(0.6, 4, () => put('K', doorways))
  repeat(cells.flat().includes('K') ? 1 : 0, 3, () => put('k', chance(0.5) ? floor.splice(0, 1) : floor))
  repeat(0.5, 2, () => {
    const gates = wires.flatMap(({ kind }, i) => (kind === 'gate' && chance(0.3) ? i : []))
    for (let i = 1 + below(2); i > 0; i--) gates.push(wire('gate', doorways, { startsOpen: chance(0.3) }))
    wire(chance(0.7) ? 'toggle' : 'switch', chance(0.15) ? doorways : floor, { links: gates })
  })
  repeat(0.35, 2, () => {
    const end = wire('teleport', floor)
    const start = wire('teleport', floor, { links: [end] })
    if (chance(0.4)) wires[end].links = [start]
  })
  repeat(0.45, 2, () => put('^'))
  repeat(0.35, 2, () => put('!', chance(0.3) ? doorways : floor))

  const storeys = Array.from({ length: 9 }, () => (chance(0.35) ? 0 : 2))
  const heights = cells.map((row, y) =>
    row.map((_, x) => storeys[3 * Math.floor(y / 3) + Math.floor(x / 3)]).join(''),
  )
  return {
    rows: cells.map((row) => row.join('')),
    wires,
    neighbours: chance(0.15) ? 6 : 4,
    wrap: chance(0.1),
    ...(chance(0.35) && { heights, steps: { up: 1, down: 2 } }),
  }
}

/** The session after it has played a witness to its end. */
export function playedOut(game, replay) {
  const session = new PlaySession(game, { replay })
  const advance = () => session.advance(1000 / 60, createView('square', session.level))
  while (session.isReplaying) advance()
  for (let i = 0; i < 12 && session.level.mode === 'walk'; i++) advance()
  return session
}

/** The game whose levels are some boxes of a dungeon, each with its box's id, laid where they were. Links cross over. */
export function gameOfDungeon({ rows, heights, wires = [], ...settings }, boxes) {
  const holds = (box, { x, y }) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height
  const wiresIn = (box) => wires.filter((wire) => holds(box, wire))
  function levelOf(box) {
    const cut = (lines) =>
      lines?.slice(box.y, box.y + box.height).map((line) => line.slice(box.x, box.x + box.width))
    const own = wiresIn(box).map((wire) => ({ ...wire, x: wire.x - box.x, y: wire.y - box.y, links: [] }))
    const level = levelOfDungeon({ ...settings, rows: cut(rows), heights: cut(heights), wires: own })
    function referenceTo(link) {
      const home = boxes.find((each) => holds(each, wires[link]))
      return {
        type: 'object',
        value: wiresIn(home).indexOf(wires[link]) + 1,
        ...(home !== box && { level: home.id }),
      }
    }
    function linked(object, i) {
      const { links = [] } = wiresIn(box)[i]
      return links.length > 0
        ? { ...object, properties: [{ name: 'link', type: 'list', value: links.map(referenceTo) }] }
        : object
    }
    const layers = level.layers.map((layer) =>
      layer.objects ? { ...layer, objects: layer.objects.map(linked) } : layer,
    )
    return { ...level, layers, name: box.id }
  }
  const levels = new Map(boxes.map((box) => [box.id, levelOf(box)]))
  const entries = boxes.map(({ id, x, y }) => {
    const level = levels.get(id)
    return entryFor(level, { id, x: x * level.tileWidth, y: y * level.tileHeight })
  })
  return { project: { levels: entries }, levels }
}
