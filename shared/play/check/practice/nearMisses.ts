import { Body } from '../../platform/Body'
import type { Course } from '../../platform/Course'
import { CELL, CELL_SHIFT, HALF_CELL } from '../../platform/tuning'
import { PARTS_ACROSS, PARTS_UPWARD } from '../moves/footprint'
import type { Node } from '../search/Node'
import { gapTo, isTooHigh } from './targets'
import { FULL_EFFORT, type Aim, type Unreached } from './Unreached'

/** A fall is practised from its take-off, unless that is further above than this. */
const MAX_DROP = 14 * CELL
/** Keeps the work small where a step crosses many cells. */
const MAX_MISS = 3 * CELL
const PART_WIDTH = CELL / PARTS_ACROSS
const PART_HEIGHT = CELL / PARTS_UPWARD
const PLACES_BETWEEN_PAUSES = 2048

export interface NearMiss extends Aim {
  /** The most promising first. */
  readonly from: readonly Node[]
  /** All that came near and aren't too low, the nearest first. Falls are listed after their take-offs. */
  readonly near: readonly Node[]
  /** How near the nearest came, in steps. */
  readonly gap: number
}

/** An aim, and how near to it the moves from each place have come. */
interface Tally extends Aim {
  readonly gaps: Map<Node, number>
}

/** The parts of one cell that are near a target, as bits, and the gap from the middle of each part. */
interface Approach {
  readonly tally: Tally
  readonly parts: number
  readonly gaps: readonly number[]
}

function approachFrom(course: Course, x: number, y: number, tally: Tally): Approach {
  const gaps: number[] = []
  let parts = 0
  for (let part = 0; part < PARTS_ACROSS * PARTS_UPWARD; part++) {
    const partX = x + ((part % PARTS_ACROSS) + 0.5) * PART_WIDTH
    const partY = y + (Math.floor(part / PARTS_ACROSS) + 0.5) * PART_HEIGHT
    const least = gapTo(course, tally.target, partX, partY, PART_WIDTH / 2, PART_HEIGHT / 2)
    if (least <= tally.effort.gap) parts |= 1 << part
    gaps.push(least <= tally.effort.gap ? gapTo(course, tally.target, partX, partY) : Infinity)
  }
  return { tally, parts, gaps }
}

/** The approaches from a footprint's cell. `tallies` gains those of the cells around it. */
function approachesFrom(
  course: Course,
  cell: number,
  unreached: Unreached,
  tallies: Map<number, Tally[]>,
): Approach[] {
  const { waistReach, head, run, jump } = course.tuning
  const [x, y] = [(cell % course.width) * CELL, Math.floor(cell / course.width) * CELL]
  const across = waistReach + Math.min(FULL_EFFORT.gap * run, MAX_MISS)
  const upward = Math.min(FULL_EFFORT.gap * jump, MAX_MISS)
  const approaches: Approach[] = []
  course.forEachCell(
    x - across,
    y - upward - 1,
    x + CELL + across,
    y + CELL + head + upward,
    (column, row) => {
      const near = row * course.width + column
      let here = tallies.get(near)
      if (!here)
        tallies.set(
          near,
          (here = unreached
            .aimsIn(column, row)
            .map((aim) => ({ target: aim.target, effort: aim.effort, gaps: new Map() }))),
        )
      for (const tally of here) {
        const least = gapTo(course, tally.target, x + HALF_CELL, y + HALF_CELL, HALF_CELL, HALF_CELL)
        if (least <= tally.effort.gap) approaches.push(approachFrom(course, x, y, tally))
      }
    },
  )
  return approaches.filter(({ parts }) => parts)
}

function noteApproach(from: Node, visited: number, { tally, gaps }: Approach): void {
  let gap = tally.gaps.get(from) ?? Infinity
  for (let part = 0; part < gaps.length; part++) if (visited & (1 << part)) gap = Math.min(gap, gaps[part]!)
  tally.gaps.set(from, gap)
}

function takeOff(place: Node, mayStartFrom: (place: Node) => boolean): Node {
  const highest = place.moves!.state[1]! + MAX_DROP
  let at = place
  while (
    at.place.falling &&
    mayStartFrom(at.parent!) &&
    !at.parent!.moves!.moment &&
    at.parent!.moves!.state[1]! <= highest
  )
    at = at.parent!
  return at
}

/** The nearest, but first one from each cell, since neighbours tend to fail in the same way. */
function mostPromising(course: Course, takeOffs: readonly Node[], count: number): Node[] {
  const byCell = new Map<number, Node>()
  for (const place of takeOffs) {
    const { state } = place.moves!
    const cell = (state[1]! >> CELL_SHIFT) * course.width + (state[0]! >> CELL_SHIFT)
    if (byCell.size === count) break
    if (!byCell.has(cell)) byCell.set(cell, place)
  }
  return [...new Set([...byCell.values(), ...takeOffs])].slice(0, count)
}

/** What the moves from some places came near to without reaching, and where to practise each from. */
export function* nearMisses(
  course: Course,
  places: readonly Node[],
  unreached: Unreached,
  mayStartFrom: (place: Node) => boolean = () => true,
): Generator<void, NearMiss[]> {
  unreached.strikeOff(places)
  const tallies = new Map<number, Tally[]>()
  const approaches = new Map<number, Approach[]>()
  const tallyPlace = (place: Node): void => {
    if (place.moves!.moment) return
    const { cells, parts } = place.moves!.footprint
    for (let i = 0; i < cells.length; i++) {
      let near = approaches.get(cells[i]!)
      if (!near) approaches.set(cells[i]!, (near = approachesFrom(course, cells[i]!, unreached, tallies)))
      for (const approach of near) {
        if (parts[i]! & approach.parts) noteApproach(place, parts[i]!, approach)
      }
    }
  }
  for (let first = 0; first < places.length; first += PLACES_BETWEEN_PAUSES) {
    places.slice(first, first + PLACES_BETWEEN_PAUSES).forEach(tallyPlace)
    yield
  }
  const body = new Body()
  return [...tallies.values()].flat().flatMap((tally) => {
    const { target, effort, gaps } = tally
    const near = new Set<Node>()
    const takeOffs: Node[] = []
    const ranked = [...gaps].sort((a, b) => a[1] - b[1])
    for (const [place, gap] of ranked) {
      const from = takeOff(place, mayStartFrom)
      if (isTooHigh(course, target, body.load(from.moves!.state, 0))) continue
      if (gap > effort.gapOverhead && target.zones[0]!.bottom > body.y) continue
      takeOffs.push(from)
      near.add(from).add(place)
    }
    if (near.size === 0) return []
    const gap = ranked[0]![1]
    return {
      target,
      effort,
      from: mostPromising(course, takeOffs, effort.practisedFrom(gap)),
      near: [...near],
      gap,
    }
  })
}
