/** Files don't say how a level was resized or shifted, so it is worked out from where the cells and objects now are. */
import { offsetForAnchor, type Lines } from '../edit/levels/reshape'
import { modulo, type Point } from '../level/geometry'
import type { Level } from '../level/level'
import { costOf, Evidence, NEW, RIGHT, WRONG, type Clue, type Trial } from './Evidence'
import { landmarkGridsOf, likelyOffsets, type GridPair } from './landmarks'
import { sameSize, sourceLines, type Reshaping } from './reshaping'

export interface Finding {
  readonly reshaping: Reshaping
  /** Another reshaping fits about as well. */
  readonly hasRivals: boolean
  /** Whether it is uncertain where a cell of the base went, or with `isMoved`, an old object put on it. */
  isDoubtful(this: void, cell: Point, isMoved: boolean): boolean
}

type Doubt = Finding['isDoubtful']

/** One trial beats another with more than this many clues for each one against. */
const ODDS = 3
/** A level that kept its size is taken to have moved on this much evidence, and may have on the lesser. */
const [PROOF, HINT] = [12, 4]
/** A reshaping that finds less than this share of the cells again is a guess, and isn't used. */
const LEAST_MATCH = 0.5
/** How many cells from an object a tile may be, and still belong with it. */
const NEARBY = 2

const AXES = [
  { lines: 'columns', axis: 'x', extent: 'width' },
  { lines: 'rows', axis: 'y', extent: 'height' },
] as const

function distinct(reshapings: readonly Reshaping[]): Reshaping[] {
  return [...new Map(reshapings.map((reshaping) => [JSON.stringify(reshaping), reshaping])).values()]
}

const resizeTo = ({ width, height }: Level, { x, y }: Point): Reshaping => ({
  kind: 'resize',
  offset: { x: x + 0, y: y + 0 },
  size: { width, height },
})

function wholeMoves({ base, side }: Evidence, offsets: readonly Point[]): Reshaping[] {
  const { width, height } = side
  if (sameSize(base, side)) {
    return offsets.flatMap(({ x, y }) => [
      { kind: 'shift', offset: { x: modulo(x, width), y: modulo(y, height) }, size: { width, height } },
      resizeTo(side, { x, y }),
    ])
  }
  const anchors = [0, 1, 0.5].flatMap((y) => [0, 1, 0.5].map((x) => offsetForAnchor(base, side, { x, y })))
  return [...anchors, ...offsets].map((offset) => resizeTo(side, offset))
}

/** The likeliest places for one run of inserted or deleted lines, and the furthest that fit nearly as well. */
function splices(evidence: Evidence): Reshaping[] {
  const { base, side, clues } = evidence
  const changed = AXES.filter(({ extent }) => base[extent] !== side[extent])
  if (changed.length !== 1) return []
  const { lines, axis, extent } = changed[0]!
  const count = side[extent] - base[extent]
  const runningCosts = (verdictOf: (i: number) => number): Float64Array => {
    const costs = new Float64Array(side[extent] + 1)
    clues.forEach((clue, i) => {
      if (clue[axis] >= 0 && clue[axis] < side[extent]) costs[clue[axis] + 1]! += costOf(clue, verdictOf(i))
    })
    for (let line = 1; line < costs.length; line++) costs[line]! += costs[line - 1]!
    return costs
  }
  const [stayed, moved] = [0, count].map((distance) => {
    const { verdicts } = evidence.try(resizeTo(side, { x: 0, y: 0, [axis]: distance }))
    return runningCosts((i) => verdicts[i]!)
  }) as [Float64Array, Float64Array]
  const added = runningCosts(() => NEW)
  const cuts = Array.from({ length: Math.min(base[extent], side[extent]) - 1 }, (_, i) => {
    const [at, end] = [i + 1, i + 1 + Math.max(0, count)]
    return { at, cost: stayed[at]! + added[end]! - added[at]! + moved.at(-1)! - moved[end]! }
  })
  const least = cuts.reduce((cost, cut) => Math.min(cost, cut.cost), Infinity)
  return [0, 1, HINT, PROOF].flatMap((slack) => {
    const near = cuts.filter(({ cost }) => cost <= least + slack)
    return near.length > 0
      ? [near[0]!, near.at(-1)!].map(({ at }) => ({ kind: 'splice' as const, lines, at, count }))
      : []
  })
}

function neighboursOf({ reshaping }: Trial, side: Level): Reshaping[] {
  if (reshaping.kind !== 'resize') return []
  const { x, y } = reshaping.offset
  return [-1, 1].flatMap((step) => [resizeTo(side, { x: x + step, y }), resizeTo(side, { x, y: y + step })])
}

/** The cells that two reshapings take to different places. */
function disagreement({ base, side }: Evidence, a: Reshaping, b: Reshaping): Doubt {
  const targets = (reshaping: Reshaping, lines: Lines): Map<number, number> =>
    new Map([...sourceLines(reshaping, lines, base, side)].map((source, line) => [source, line]))
  const maps = [a, b].map((reshaping) => ({
    columns: targets(reshaping, 'columns'),
    rows: targets(reshaping, 'rows'),
  }))
  return ({ x, y }) => {
    const [first, second] = maps.map(
      ({ columns, rows }) => (columns.get(x) ?? NaN) + base.width * side.width * (rows.get(y) ?? NaN),
    )
    return !Object.is(first, second)
  }
}

/** The runs of lines that `other` accounts for far better than `best`: a sign of more than one reshaping. */
function strayBands(evidence: Evidence, best: Trial, other: Trial, isStill: boolean): Doubt[] {
  if (other.reshaping.kind === 'splice') return []
  const { offset } = other.reshaping
  return AXES.flatMap(({ axis, extent }): Doubt[] => {
    const gains = new Float64Array(evidence.side[extent])
    evidence.clues.forEach((clue, i) => {
      if (clue[axis] >= 0 && clue[axis] < gains.length)
        gains[clue[axis]]! += costOf(clue, best.verdicts[i]!) - costOf(clue, other.verdicts[i]!)
    })
    let band = { from: 0, to: 0, gain: 0 }
    let run = band
    gains.forEach((gain, line) => {
      run =
        run.gain > 0 ? { ...run, to: line + 1, gain: run.gain + gain } : { from: line, to: line + 1, gain }
      if (run.gain > band.gain) band = run
    })
    let { from, to } = band
    if (band.gain < HINT) return []
    const { pro, con, found } = evidence.weigh(other, best, (clue) => clue[axis] >= from && clue[axis] < to)
    if (pro <= ODDS * con || found < HINT / 2) return []
    if (!isStill) return [() => true]
    // In a level that kept its size, lines inserted here and deleted there slide a band along, over itself.
    const distance = Math.abs(offset[axis])
    if (pro < PROOF || offset[axis === 'x' ? 'y' : 'x'] !== 0 || to - from <= 2 * distance) return []
    while (gains[from - 1] === 0) from--
    while (gains[to] === 0) to++
    return [(cell) => cell[axis] >= from - distance && cell[axis] < to + distance]
  })
}

/** A gap right through the level, where `best` expects a full line, was likelier inserted than erased. */
function hasUnexplainedGap({ clues }: Evidence, { verdicts }: Trial): boolean {
  return AXES.some(({ axis }) => {
    const across = axis === 'x' ? 'y' : 'x'
    const filled = new Set(clues.flatMap((clue) => (clue.isEmpty ? [] : clue[axis])))
    const [first, last] = [Math.min(...filled), Math.max(...filled)]
    const gaps = new Map<number, { covered: Set<number>; emptied: Set<number> }>()
    clues.forEach((clue, i) => {
      const line = clue[axis]
      if (line < first || line > last || filled.has(line) || verdicts[i] === NEW) return
      if (!gaps.has(line)) gaps.set(line, { covered: new Set(), emptied: new Set() })
      gaps.get(line)!.covered.add(clue[across])
      if (verdicts[i] === WRONG) gaps.get(line)!.emptied.add(clue[across])
    })
    return [...gaps.values()].some(
      ({ covered, emptied }) => emptied.size >= 2 * HINT && emptied.size === covered.size,
    )
  })
}

/** A lone object on a plain floor looks the same moved or shifted, so it is unsure what goes with it. */
function aroundLoneMover(evidence: Evidence, still: Trial, { reshaping, verdicts }: Trial): Doubt[] {
  if (reshaping.kind !== 'resize') return []
  const isMover = ({ weight }: Clue, i: number): boolean =>
    weight > 1 && verdicts[i] === RIGHT && still.verdicts[i] === WRONG
  return evidence.clues.filter(isMover).map(
    ({ x, y }) =>
      (cell, isMoved) =>
        !isMoved &&
        Math.max(Math.abs(x - reshaping.offset.x - cell.x), Math.abs(y - reshaping.offset.y - cell.y)) <=
          NEARBY,
  )
}

function isLikely({ clues }: Evidence, { verdicts }: Trial): boolean {
  const count = (verdict: number): number =>
    clues.filter(({ isEmpty }, i) => !isEmpty && verdicts[i] === verdict).length
  return count(RIGHT) >= (count(RIGHT) + count(WRONG)) * LEAST_MATCH
}

/** Lines inserted and painted to match their neighbours look like a plain resize, which is far commoner. */
function isPaintedOver({ clues }: Evidence, { reshaping, verdicts }: Trial): boolean {
  if (reshaping.kind !== 'splice' || reshaping.count < 0) return false
  const axis = reshaping.lines === 'columns' ? 'y' : 'x'
  const added = clues.filter((_, i) => verdicts[i] === NEW)
  const painted = new Set(added.filter(({ isEmpty }) => !isEmpty).map((clue) => clue[axis]))
  return painted.size === new Set(added.map((clue) => clue[axis])).size
}

/** How `side` came from `base`, whose layers have the same ids. `null` if the cells and objects don't tell. */
export function findReshaping(base: Level, side: Level, isInfinite: boolean): Finding | null {
  const after = landmarkGridsOf(side)
  const grids = [...landmarkGridsOf(base)].flatMap(([id, before]): GridPair[] =>
    after.has(id) ? [[before, after.get(id)!]] : [],
  )
  const evidence = new Evidence(base, side, grids)
  const offsets = likelyOffsets(base, side, grids)
  const inPlace = resizeTo(side, { x: base.origin.x - side.origin.x, y: base.origin.y - side.origin.y })
  const cheapestOf = (all: readonly Trial[]): Trial => all.reduce((a, b) => (b.cost < a.cost ? b : a))
  const trials = distinct([inPlace, ...wholeMoves(evidence, offsets), ...splices(evidence)]).map((each) =>
    evidence.try(each),
  )
  const still = trials[0]!

  // An infinite map's size only follows its cells, so it too stays where it is until shown otherwise.
  const isAnchored = sameSize(base, side) || isInfinite
  const beatsStill = (trial: Trial, least: number): boolean => {
    const { pro, con, found } = evidence.weigh(trial, still)
    return pro >= least && found >= least / 3 && pro > ODDS * con
  }
  const proven = trials.filter((trial) => !isAnchored || beatsStill(trial, PROOF))
  const best = proven.length > 0 ? cheapestOf(proven) : still
  const isStill = isAnchored && best === still
  if (!isStill && !isLikely(evidence, best)) return null

  const others = [
    ...trials,
    ...(isStill ? [] : neighboursOf(best, side)).map((each) => evidence.try(each)),
  ].filter(({ reshaping }) => JSON.stringify(reshaping) !== JSON.stringify(best.reshaping))
  const rivals = others.filter((other) => {
    if (isStill) return beatsStill(other, HINT)
    const { pro, con } = evidence.weigh(best, other)
    return pro <= ODDS * con && !(best.reshaping.kind === 'resize' && isPaintedOver(evidence, other))
  })
  const doubts = [
    ...rivals.map(({ reshaping }) => disagreement(evidence, best.reshaping, reshaping)),
    ...others.flatMap((other) => strayBands(evidence, best, other, isStill)),
  ]
  if (hasUnexplainedGap(evidence, best)) doubts.push(() => true)
  const hasRivals = doubts.length > 0
  const cyclic = (trial: Trial): Trial =>
    trial.reshaping.kind === 'resize' ? evidence.try({ ...trial.reshaping, kind: 'shift' }) : trial
  for (const other of isStill && sameSize(base, side) ? others : []) {
    const around = aroundLoneMover(evidence, still, other)
    if (around.length > 0 && evidence.weigh(cyclic(other), still).con === 0) doubts.push(...around)
  }
  return {
    reshaping: best.reshaping,
    hasRivals,
    isDoubtful: (cell, isMoved) => doubts.some((doubt) => doubt(cell, isMoved)),
  }
}
