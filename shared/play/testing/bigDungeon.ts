import { seededDice } from '../check/practice/dice'
import { levelOfDungeon } from './dungeons'

const [SIDE, ROOM] = [200, 20]
const ACROSS = SIDE / ROOM
const GATES = 'KDTKDKSDKTDKKSDKTDKDSKDK'.split('')

/**
 * A maze of a hundred rooms on 200 × 200 cells, `bare` and `locked`: with 8 kept keys, 10 small keys, 3 switches and
 * 3 toggles, each somewhere before its gate. `hazards` adds as many spikes and checkpoints.
 */
export function bigDungeon(seed, { hazards = 0 } = {}) {
  const below = seededDice(Math.imul(seed, 0x9e3779b1))
  const cells = Array.from({ length: SIDE }, (_, y) =>
    Array.from({ length: SIDE }, (_, x) => (x % ROOM === 0 || y % ROOM === 0 ? '#' : '.')),
  )
  const middleOf = (room) => ({ x: (room % ACROSS) * ROOM + 10, y: Math.floor(room / ACROSS) * ROOM + 10 })
  const rooms = [0]
  const doorways = []
  while (rooms.length < ACROSS * ACROSS) {
    // Mostly on from the latest room, which makes long passages with some branches.
    const from = below(8) > 0 ? rooms.at(-1 - below(Math.min(2, rooms.length))) : rooms[below(rooms.length)]
    const to = from + [1, -1, ACROSS, -ACROSS][below(4)]
    const [a, b] = [middleOf(from), middleOf(to)]
    if (to < 0 || to >= ACROSS * ACROSS || rooms.includes(to) || Math.hypot(a.x - b.x, a.y - b.y) > ROOM)
      continue
    rooms.push(to)
    doorways.push({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 })
  }
  const put = (character, { x, y }) => (cells[y][x] = character)
  let spots = 0
  function spotIn(room) {
    const { x, y } = middleOf(room)
    return { x: x - 8 + 2 * (spots % 9), y: y - 8 + 2 * (Math.floor(spots++ / 9) % 9) }
  }
  for (const doorway of doorways) put('.', doorway)
  put('@', spotIn(0))
  put('>', spotIn(rooms.at(-1)))
  for (let i = 0; i < 20; i++) put('o', spotIn(rooms[below(rooms.length)]))
  for (let i = 0; i < hazards; i++)
    for (const character of '^!') put(character, spotIn(rooms[below(rooms.length)]))
  const rowsNow = () => cells.map((row) => row.join(''))
  const bare = levelOfDungeon({ rows: rowsNow() })

  const wires = []
  GATES.forEach((gate, i) => {
    const order = 4 * i + 3
    const [doorway, spot] = [doorways[order], spotIn(rooms[Math.max(0, order - below(12))])]
    if (gate === 'K') {
      put('K', doorway)
      put('k', spot)
    } else if (gate === 'D') {
      wires.push(
        { kind: 'redDoor', ...doorway, match: `key ${i}` },
        { kind: 'redKey', ...spot, match: `key ${i}` },
      )
    } else {
      const links = [wires.length]
      wires.push({ kind: 'gate', ...doorway }, { kind: gate === 'T' ? 'toggle' : 'switch', ...spot, links })
    }
  })
  return { bare, locked: levelOfDungeon({ rows: rowsNow(), wires }) }
}
