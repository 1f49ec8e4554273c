import { finishJob } from '../../job'
import { BUILT_IN_TILESET, builtInCell } from '../../level/builtInTiles'
import { roleGrid } from '../../level/cellRoles'
import { createTileLayer } from '../../level/createLevel'
import type { Point } from '../../level/geometry'
import { allObjects } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { cellInLevel } from '../../level/neighbours'
import { objectCentre } from '../../level/objectPosition'
import { bitsOfRoles, GROUND_BITS, isWalkable, ROLE_BIT, THING_BITS } from '../../level/role'
import { cellAtPixel } from '../../level/stagger'
import { spread } from '../../play/walk/spread'
import { buildGrid } from '../cells/buildGrid'
import { maskOfRects } from '../cells/MaskWriter'
import { freeLayerName } from '../layers/addLayer'
import { stampFromRows } from '../paint/paint'
import { paintCells } from '../paint/paintCells'
import { adoptTilesets } from '../tilesets/adoptTilesets'
import { hintOfName } from './roleWords'

export type Goal = 'start' | 'exit'

const FOOTING_BITS = bitsOfRoles(['wall', 'oneWay'])

/** A level's roles, and where on it a start or an exit could go. */
export class Ground {
  readonly roles: Uint32Array

  constructor(readonly level: Level) {
    this.roles = roleGrid(level)
  }

  find(goal: Goal): Point | null {
    const index = this.roles.findIndex((bits) => (bits & ROLE_BIT[goal]) !== 0)
    return index < 0 ? null : this.#cellAt(index)
  }

  /** Seen from above, a map that is only walls has nowhere to walk, and a start needs ground under it. */
  get lacksFloor(): boolean {
    const isAdrift = (bits: number): boolean => (bits & (ROLE_BIT.start | GROUND_BITS)) === ROLE_BIT.start
    return this.level.mode === 'walk' && (!this.roles.some(isWalkable) || this.roles.some(isAdrift))
  }

  /** Whether a player can stand in the cell at this index, and nothing else is there. */
  isFree(index: number): boolean {
    const { mode, width, physics, bottomEdge } = this.level
    const bits = this.roles[index]!
    if (bits & THING_BITS) return false
    if (mode === 'walk') return isWalkable(bits)
    const below = this.roles[index + width] ?? (bottomEdge === 'pit' ? 0 : ROLE_BIT.wall)
    if (!(below & FOOTING_BITS)) return false
    for (let row = 0; row < physics.bodyHeight / physics.cellHeight; row++)
      if ((this.roles[index - row * width] ?? 0) & ROLE_BIT.wall) return false
    return true
  }

  /** The free cell nearest to a place, among those that `allows` lets through. */
  nearest(to: Point, allows: (index: number) => boolean = () => true): Point | null {
    return this.#best((cell) => -Math.hypot(cell.x - to.x, cell.y - to.y), allows)
  }

  /** Where an object that is named as a start lies, or else towards the left of the largest area. */
  suggestStart(): Point | null {
    const { level } = this
    const named = allObjects(level).find(({ name }) => hintOfName(name, level.mode)?.role === 'start')
    const place = named && cellInLevel(level, cellAtPixel(level, objectCentre(level, named)))
    if (place) return this.nearest(place)
    const area = this.#largestArea()
    return this.nearest({ x: level.width / 8, y: level.height / 2 }, (index) => area.has(index))
  }

  /** As far from the start as the player can get. */
  suggestExit(reachable: Uint8Array): Point | null {
    const start = this.find('start') ?? { x: 0, y: 0 }
    const { width, height, mode } = this.level
    const isAtEdge = ({ x, y }: Point): boolean =>
      x === 0 ||
      x === width - 1 ||
      (mode === 'walk'
        ? y === 0 || y === height - 1
        : [-1, 1].some((side) => !this.isFree(y * width + x + side)))
    const score = (cell: Point): number =>
      Math.hypot(cell.x - start.x, cell.y - start.y) - (isAtEdge(cell) ? 2 : 0)
    return this.#best(score, (index) => reachable[index] === 1)
  }

  #cellAt(index: number): Point {
    return { x: index % this.level.width, y: Math.floor(index / this.level.width) }
  }

  #best(score: (cell: Point) => number, allows: (index: number) => boolean): Point | null {
    let [best, highest] = [-1, -Infinity]
    for (let index = 0; index < this.roles.length; index++) {
      const value = allows(index) && this.isFree(index) ? score(this.#cellAt(index)) : -Infinity
      if (value > highest) [best, highest] = [index, value]
    }
    return best < 0 ? null : this.#cellAt(best)
  }

  #largestArea(): { has(index: number): boolean } {
    const reached = new Uint8Array(this.roles.length)
    const seedOf = new Int32Array(this.roles.length).fill(-1)
    let [largest, most] = [0, 0]
    for (let seed = 0; seed < reached.length; seed++) {
      if (reached[seed] || !this.isFree(seed)) continue
      let size = 1
      seedOf[seed] = seed
      const passes = (_: number, to: number): boolean => {
        if (!this.isFree(to)) return false
        seedOf[to] = seed
        size++
        return true
      }
      finishJob(spread(this.level, { seeds: [seed], reached, passes }))
      if (size > most) [largest, most] = [seed, size]
    }
    return { has: (index) => seedOf[index] === largest }
  }
}

export function withGoal(level: Level, goal: Goal, cell: Point): Level {
  const mask = finishJob(maskOfRects(level, [{ ...cell, width: 1, height: 1 }]))
  const stamp = stampFromRows([[builtInCell(goal)]], [])
  return finishJob(paintCells(level, { target: 'auto' }, stamp, mask, { anchor: cell, left: cell.x }))
}

/** Adds a layer of plain floor beneath all others, wherever there is no ground. */
export function withFloorBeneath(bare: Level): Level {
  const { level } = adoptTilesets(bare, [BUILT_IN_TILESET])
  const roles = roleGrid(level)
  const floorAt = (x: number, y: number): number =>
    roles[y * level.width + x]! & GROUND_BITS ? 0 : builtInCell('floor')
  const layer = {
    ...createTileLayer(level.nextLayerId, freeLayerName(level, 'Floor'), level),
    cells: finishJob(buildGrid(level, floorAt)),
    auto: 'floor' as const,
  }
  return { ...level, layers: [layer, ...level.layers], nextLayerId: level.nextLayerId + 1 }
}
