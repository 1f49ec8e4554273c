import type { Point } from '../../../level/geometry'
import { cellInLevel, neighbourSteps } from '../../../level/neighbours'
import { ROLE_BIT } from '../../../level/role'
import { groupBy } from '../../../plainValues'
import type { Crossing } from '../../progress/crossings'
import { isGate, type Device } from '../../progress/devices'
import { canPass, type Progress } from '../../progress/progress'
import type { Replay } from '../../progress/replay'
import { canStep } from '../../walk/canStep'
import type { Arrival, LowerStorey, Move, Played, Stage, Stay, Visit } from '../lowerStorey'
import { findRegions, NO_REGION, type Regions } from './findRegions'

/** A move is a step into another region, or over a shared edge. */
interface WalkMove extends Move {
  readonly way: number | Crossing
}

const NONE: readonly Device[] = []

/** Walk mode's places: regions, and any cell that can't be walked into but that a player is put in. */
export class WalkStorey implements LowerStorey {
  readonly isFixed = true
  #stage: Stage
  #regions: Regions | null = null
  #devicesAt = new Map<number, Device[]>()
  #crossingsFrom = new Map<number | null, Crossing[]>()
  #moves: (readonly WalkMove[])[] = []
  /** The places of the cells that can't be walked into, by index. */
  #perches = new Map<number, number>()

  constructor(stage: Stage) {
    this.#stage = stage
  }

  update(stage: Stage): void {
    this.#stage = stage
    this.#regions = null
  }

  *prepare(): Generator<void, void> {
    if (this.#regions) return
    const { roles, devices, crossings } = this.#stage
    this.#devicesAt = new Map()
    // Gates go first, so that a key can't open the door that it lies in.
    for (const device of [...devices.filter(isGate), ...devices.filter((each) => !isGate(each))]) {
      for (const index of device.thing.cells.map((cell) => roles.indexOf(cell)))
        this.#devicesAt.set(index, [...this.#devicesIn(index), device])
    }
    const kinds = new Map(
      [...this.#devicesAt].map(([index, here]) => [index, here.map(({ id }) => id).join()]),
    )
    const regions = yield* findRegions(roles, kinds)
    this.#regions = regions
    this.#moves = []
    this.#perches = new Map()
    this.#crossingsFrom = groupBy(crossings, ({ from }) => regions.regionOf[roles.indexOf(from)]!)
  }

  enter(arrival: Arrival): Move | null {
    const { roles } = this.#stage
    const index = roles.indexOf(arrival)
    if (arrival.by === 'edge') {
      const rise = arrival.height === undefined ? 0 : roles.heightAt(arrival.x, arrival.y) - arrival.height
      const isOpen = this.#regions!.regionOf[index] !== NO_REGION
      return isOpen && rise <= roles.rules.steps.up && -rise <= roles.rules.steps.down
        ? this.#stepInto(index, NONE)
        : null
    }
    if (arrival.by === 'teleport')
      return this.#stepInto(
        index,
        this.#devicesIn(index).filter(({ kind }) => kind === 'teleport'),
      )
    return { to: this.#placeAt(index), touches: NONE, finishes: (roles.bits[index]! & ROLE_BIT.exit) !== 0 }
  }

  // oxlint-disable-next-line require-yield -- Its regions were found beforehand, so it never needs a pause.
  *movesFrom(place: number): Generator<void, readonly Move[]> {
    return this.#movesOf(place)
  }

  markReached(visits: readonly Visit[], flags: Uint8Array): void {
    const { regionOf, firstCells } = this.#regions!
    // One place along, so that `NO_REGION` has a slot.
    const isReached = new Uint8Array(firstCells.length + 1)
    for (const { places, progress } of visits) {
      for (const place of places) {
        flags[firstCells[place]!] = 1
        for (const touched of this.#touchedFrom(place, progress)) isReached[touched + 1] = 1
      }
    }
    for (let i = 0; i < flags.length; i++) flags[i]! |= isReached[regionOf[i]! + 1]!
  }

  reaches(place: number, progress: Progress, cell: Point): boolean {
    const index = this.#stage.roles.indexOf(cell)
    return this.#touchedFrom(place, progress).some((touched) => this.#isIn(index, touched))
  }

  /** Cells that touch are one group. */
  groupStuck(places: readonly number[]): { place: number; cells: Point[] }[] {
    const { roles } = this.#stage
    const { regionOf, firstCells } = this.#regions!
    const isLeft = new Uint8Array(regionOf.length)
    const stuck = new Set(places)
    for (let i = 0; i < isLeft.length; i++)
      if (regionOf[i] !== NO_REGION && stuck.has(regionOf[i]!)) isLeft[i] = 1
    for (const place of places) isLeft[firstCells[place]!] = 1
    const groups = []
    for (let first = isLeft.indexOf(1); first >= 0; first = isLeft.indexOf(1, first)) {
      const group = [first]
      isLeft[first] = 0
      for (const index of group) {
        for (const next of this.#neighboursOf(index)) {
          if (isLeft[next]) group.push(next)
          isLeft[next] = 0
        }
      }
      groups.push({ place: this.#placeAt(first), cells: group.map((index) => roles.cellOf(index)) })
    }
    return groups
  }

  replay(stay: Stay): Played {
    return { replay: this.#cellsOf(stay) }
  }

  #cellsOf({ arrival, legs, end }: Stay): Replay {
    const { roles } = this.#stage
    const path = [roles.indexOf(arrival)]
    const walkUntil = (isThere: (index: number) => boolean): void => {
      for (const index of this.#pathFrom(path.at(-1)!, isThere)) path.push(index)
    }
    const cells = (): Point[] => path.slice(1).map((index) => roles.cellOf(index))
    for (const { move } of legs) {
      const { way } = move as WalkMove
      if (typeof way === 'number') walkUntil((index) => this.#isIn(index, way))
      else {
        walkUntil((index) => index === roles.indexOf(way.from))
        return [...cells(), { x: way.from.x + way.step.x, y: way.from.y + way.step.y }]
      }
    }
    if (end) walkUntil((index) => index === roles.indexOf(end.cell))
    return cells()
  }

  #devicesIn(index: number): readonly Device[] {
    return this.#devicesAt.get(index) ?? NONE
  }

  #isIn(index: number, place: number): boolean {
    return this.#regions!.regionOf[index] === place || this.#perches.get(index) === place
  }

  #placeAt(index: number): number {
    const { regionOf, firstCells } = this.#regions!
    if (regionOf[index] !== NO_REGION) return regionOf[index]!
    if (!this.#perches.has(index)) this.#perches.set(index, firstCells.push(index) - 1)
    return this.#perches.get(index)!
  }

  /** A place, and the teleports that whisk the player away from it. */
  #touchedFrom(place: number, progress: Progress): number[] {
    const isTeleport = ({ to, touches, way }: WalkMove): boolean =>
      typeof to === 'object' &&
      typeof way === 'number' &&
      touches.every((device) => canPass(progress, device))
    return [
      place,
      ...this.#movesOf(place)
        .filter(isTeleport)
        .map(({ way }) => way as number),
    ]
  }

  #movesOf(place: number): readonly WalkMove[] {
    return (this.#moves[place] ??= this.#findMoves(place))
  }

  #neighboursOf(index: number): number[] {
    const { roles } = this.#stage
    const { x, y } = roles.cellOf(index)
    return neighbourSteps(roles.rules, x, y).flatMap((step) => {
      const cell = cellInLevel(roles.rules, { x: x + step.x, y: y + step.y })
      return cell ? roles.indexOf(cell) : []
    })
  }

  /** What comes of entering a cell, for a player who is on some devices already. */
  #stepInto(index: number, under: readonly Device[]): Move {
    const { roles } = this.#stage
    const bits = roles.bits[index]!
    const touches = this.#devicesIn(index).filter((device) => !under.includes(device))
    const destination = touches.find((device) => device.destination)?.destination
    return {
      to:
        bits & ROLE_BIT.hazard
          ? 'death'
          : destination
            ? { ...destination, by: 'teleport' }
            : this.#placeAt(index),
      touches,
      checkpoint: bits & ROLE_BIT.checkpoint ? roles.cellOf(index) : undefined,
      finishes: (bits & ROLE_BIT.exit) !== 0,
    }
  }

  #findMoves(place: number): WalkMove[] {
    const { roles, crossings } = this.#stage
    const { regionOf, firstCells, neighbours } = this.#regions!
    const cell = firstCells[place]!
    const isPerch = regionOf[cell] === NO_REGION
    const regions = isPerch
      ? this.#neighboursOf(cell).flatMap((next) => (canStep(roles, cell, next) ? regionOf[next]! : []))
      : neighbours.targets.subarray(neighbours.first[place], neighbours.first[place + 1])
    const ways = isPerch
      ? crossings.filter(({ from }) => roles.indexOf(from) === cell)
      : this.#crossingsFrom.get(place)
    const moves: WalkMove[] = []
    for (const way of new Set(regions))
      if (way !== place) moves.push({ ...this.#stepInto(firstCells[way]!, this.#devicesIn(cell)), way })
    for (const way of ways ?? [])
      moves.push({
        to: { ...way.to, by: 'edge', height: roles.heightAt(way.from.x, way.from.y) },
        touches: NONE,
        way,
      })
    return moves
  }

  /** A shortest way within one region and at most one step out of it, without the cell that it starts from. */
  #pathFrom(start: number, isThere: (index: number) => boolean): number[] {
    const { roles } = this.#stage
    const { regionOf } = this.#regions!
    const parents = new Int32Array(regionOf.length)
    const pending = [start]
    parents[start] = start + 1
    for (const index of pending) {
      if (isThere(index)) {
        const path = []
        for (let at = index; at !== start; at = parents[at]! - 1) path.push(at)
        return path.reverse()
      }
      if (regionOf[index] !== regionOf[start]) continue
      for (const next of this.#neighboursOf(index)) {
        if (parents[next] || !canStep(roles, index, next)) continue
        parents[next] = index + 1
        pending.push(next)
      }
    }
    throw new Error('A walk that the check found has no path')
  }
}
