/**
 * The rules of play for walk mode, restated without any of the check's code, and a search of every state.
 * `rows` use a text map's characters. `wires` are `{ kind, x, y, links, startsOpen }`, where `kind` is `switch`,
 * `toggle`, `gate` or `teleport`, and `links` are places in that list.
 */
export function tryEveryState({
  rows,
  wires = [],
  heights,
  steps = { up: 1, down: 1 },
  neighbours = 4,
  wrap = false,
}) {
  const [width, height] = [rows[0].length, rows.length]
  const text = rows.join('')
  const cellOf = ({ x, y }) => y * width + x
  const wireAt = new Map(wires.map((wire, i) => [cellOf(wire), i]))
  const heightOf = (cell) => (heights ? Number(heights.join('')[cell]) : 0)
  const bitAt = new Map([...text.matchAll(/[kK]/g)].map(({ index }, i) => [index, 1 << i]))
  const maskOf = (character) =>
    [...bitAt].reduce((mask, [cell, bit]) => mask | (text[cell] === character ? bit : 0), 0)
  const count = (bits) => bits.toString(2).replaceAll('0', '').length
  const switched = wires.flatMap(({ kind, links = [] }) => (kind === 'teleport' ? [] : links))
  const sides = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
    [1, -1],
    [-1, 1],
  ].slice(0, neighbours)
  const start = text.indexOf('@')

  function isOpen(state, cell, hasAll) {
    const [character, wire] = [text[cell], wireAt.get(cell)]
    if (/[A-D]/.test(character))
      return hasAll ? text.includes(character.toLowerCase()) : state.keys.includes(character.toLowerCase())
    if (character === 'K') {
      if (hasAll) return text.includes('k')
      return (
        state.spent & bitAt.get(cell) || count(state.spent & maskOf('k')) > count(state.spent & maskOf('K'))
      )
    }
    if (wires[wire]?.kind !== 'gate' || !switched.includes(wire) || hasAll) return character !== '#'
    return (
      state.opened & (1 << wire) || Boolean(state.toggled & (1 << wire)) !== Boolean(wires[wire].startsOpen)
    )
  }

  function enter(state, cell, hasAll) {
    const [character, wire] = [text[cell], wires[wireAt.get(cell)]]
    const next = { ...state, cell, checkpoint: character === '!' ? cell : state.checkpoint }
    const targets = (wire?.links ?? []).reduce((mask, link) => mask | (1 << link), 0)
    if (wire?.kind === 'teleport' && wire.links.length > 0) next.cell = cellOf(wires[wire.links[0]])
    if (hasAll) return next
    if (/[a-d]/.test(character))
      next.keys = ['a', 'b', 'c', 'd'].filter((key) => key === character || state.keys.includes(key))
    next.spent |= bitAt.get(cell) ?? 0
    if (wire?.kind === 'switch') next.opened |= targets
    if (wire?.kind === 'toggle') next.toggled ^= targets
    return next
  }

  function* stepsFrom(state, { dies, hasAll = false }) {
    const [x, y] = [state.cell % width, Math.floor(state.cell / width)]
    for (const [dx, dy] of sides) {
      const [column, row] = [wrap ? (x + dx + width) % width : x + dx, y + dy]
      if (column < 0 || column >= width || row < 0 || row >= height) continue
      const cell = row * width + column
      const rise = heightOf(cell) - heightOf(state.cell)
      if (rise > steps.up || -rise > steps.down || !isOpen(state, cell, hasAll)) continue
      if (text[cell] !== '^') yield { stepped: cell, next: enter(state, cell, hasAll) }
      else if (dies) yield { stepped: cell, next: { ...state, cell: state.checkpoint } }
    }
  }

  /** Every state that some lead to, each with those that lead to it. */
  function explore(seeds, rules, isEnd = () => false) {
    const nodes = new Map()
    function nodeOf(state) {
      const { cell, keys, spent, opened, toggled, checkpoint } = state
      const key = [cell, keys.join(''), spent, opened, toggled, rules.dies ? checkpoint : 0].join()
      if (!nodes.has(key)) nodes.set(key, { state, sources: [], stepped: [] })
      return nodes.get(key)
    }
    const first = seeds.map(nodeOf)
    for (const node of nodes.values()) {
      for (const { stepped, next } of isEnd(node.state) ? [] : stepsFrom(node.state, rules)) {
        node.stepped.push(stepped)
        nodeOf(next).sources.push(node)
      }
    }
    return { nodes: [...nodes.values()], first }
  }

  function leadingTo(nodes, isGoal) {
    const live = new Set(nodes.filter(({ state }) => isGoal(state)))
    for (const { sources } of live) for (const source of sources) live.add(source)
    return live
  }

  const fresh = { cell: start, keys: [], spent: 0, opened: 0, toggled: 0, checkpoint: start }
  const alive = explore([fresh], { dies: false }).nodes
  const reached = new Set(alive.flatMap(({ state, stepped }) => [state.cell, ...stepped]))
  const hasExit = [...reached].some((cell) => text[cell] === '>')
  const isFinished = ({ cell }) => hasExit && text[cell] === '>'
  const isGoal = (state) => (hasExit ? isFinished(state) : state.cell === start)

  const { nodes } = explore([fresh], { dies: true }, isFinished)
  const live = leadingTo(nodes, isGoal)
  const trials = explore(
    nodes.map(({ state: { cell, checkpoint } }) => ({ ...fresh, cell, checkpoint })),
    { dies: true, hasAll: true },
    isFinished,
  )
  const liveWithAll = leadingTo(trials.nodes, isGoal)
  const traps = new Set(nodes.map(({ state }) => state.cell))
  for (const trial of trials.first) if (liveWithAll.has(trial)) traps.delete(trial.state.cell)
  const softLock =
    hasExit &&
    nodes.some(
      (node) =>
        !live.has(node) && !traps.has(node.state.cell) && node.sources.some((source) => live.has(source)),
    )

  /** Whether a play, as a list of cells to step into, keeps to the rules and leaves the exit out of reach. */
  function isSpoiledBy(replay) {
    let state = fresh
    for (const cell of replay.map(cellOf))
      state = [...stepsFrom(state, { dies: true })].find(({ stepped }) => stepped === cell).next
    return !explore([state], { dies: true }).nodes.some((node) => isGoal(node.state))
  }
  const sorted = (cells) => [...cells].sort((a, b) => a - b)
  return { reached: sorted(reached), traps: sorted(traps), softLock, hasExit, isSpoiledBy }
}
