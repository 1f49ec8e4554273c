import { BUILT_IN_SLOT } from '../../level/builtInTiles'
import {
  FLIP_DIAGONAL,
  FLIP_HORIZONTAL,
  FLIP_VERTICAL,
  flipsOf,
  makeCell,
  ROTATE_HEX_120,
  slotOf,
  tileIdOf,
  type Cell,
} from '../../level/cell'
import type { Tileset, WangId, WangSet, WangType } from '../../level/tileset'
import { weightedChoice, type CellChooser } from '../cells/weightedChoice'
import { loneTilesOf, mainColorOf, marksOf, NO_WANG_ID, WANG_PLACES } from '../tilesets/wangMarks'
import { isForHexagons, marksCorners } from '../tilesets/wangTypes'
import { sharersOf, type Sharers } from './cellsAround'

/** A place that a settled neighbour fixes outweighs all the places that are only preferred. */
const FIXED_WEIGHT = 4096

interface WangTile {
  readonly cell: Cell
  readonly wangId: WangId
  readonly weight: number
}

function flipped(wangId: WangId, flips: number): WangId {
  const mirror = (id: WangId, sum: number): WangId => id.map((_, place) => id[(sum - place + 8) % 8]!)
  let id = flips & FLIP_DIAGONAL ? mirror(wangId, 6) : wangId
  if (flips & FLIP_HORIZONTAL) id = mirror(id, 0)
  return flips & FLIP_VERTICAL ? mirror(id, 4) : id
}

/** A hexagon is mirrored first, then turned clockwise by sixths. */
function turned(wangId: WangId, flips: number, places: readonly number[]): WangId {
  const mirrored = flipped(wangId, flips & ~FLIP_DIAGONAL)
  const sixths = (flips & FLIP_DIAGONAL ? 1 : 0) + (flips & ROTATE_HEX_120 ? 2 : 0)
  return mirrored.map((mark, place) =>
    places.includes(place) ? mirrored[places.at(places.indexOf(place) - sixths)!]! : mark,
  )
}

/** A Wang set, arranged for finding the tile that best fits a cell. */
export class WangTiles {
  /** The places of a Wang id that this type of set uses. */
  readonly places: readonly number[]
  readonly type: WangType
  readonly sharers: Sharers
  readonly tiles: readonly WangTile[]
  readonly #slot: number
  readonly #marks: ReadonlyMap<number, WangId>
  /** By tile id. A lone piece has no marks to show its colour. */
  readonly #mainColours: ReadonlyMap<number, number>
  /** For each colour, how many tiles it shares with each other one. */
  readonly #meetings = new Map<number, Map<number, number>>()
  readonly #distances = new Map<number, Map<number, number>>()
  readonly #spreading = new Map<number, boolean>()
  readonly #choosers = new Map<string, CellChooser>()

  constructor(tileset: Tileset, set: WangSet) {
    this.#slot = tileset.slot
    this.type = set.type
    this.sharers = sharersOf(set.type)
    this.places = WANG_PLACES[set.type]
    this.#marks = marksOf(set)
    const lone = loneTilesOf(set)
    this.#mainColours = new Map(
      [...this.#marks].map(([id, wangId]) => [id, lone.get(id) ?? mainColorOf(wangId)]),
    )
    this.tiles = [...this.#marks].map(([id, wangId]) => ({
      cell: makeCell(tileset.slot, id),
      wangId,
      weight: this.places.reduce(
        (weight, place) => weight * (set.colors[wangId[place]! - 1]?.probability ?? 1),
        tileset.tiles[id]?.probability ?? 1,
      ),
    }))
    for (const { wangId } of this.tiles) {
      const colours = new Set(this.places.map((place) => wangId[place]!))
      for (const colour of colours) {
        const met = this.#meetings.get(colour) ?? new Map<number, number>()
        for (const other of colours) if (other !== colour) met.set(other, (met.get(other) ?? 0) + 1)
        this.#meetings.set(colour, met)
      }
    }
  }

  /** `null` for a cell that isn't in the set. */
  wangIdOf(cell: Cell): WangId | null {
    const wangId = slotOf(cell) === this.#slot ? this.#marks.get(tileIdOf(cell)) : undefined
    if (!wangId || !flipsOf(cell)) return wangId ?? null
    return isForHexagons(this.type) ? turned(wangId, cell, this.places) : flipped(wangId, cell)
  }

  shows(cell: Cell, colour: number): boolean {
    const wangId = this.wangIdOf(cell)
    return wangId !== null && (this.mainColourOf(cell) === colour || wangId.includes(colour))
  }

  /** The colour that a tile of the set shows most of. */
  mainColourOf(cell: Cell): number {
    return this.#mainColours.get(tileIdOf(cell))!
  }

  /**
   * What a colour gives way to beside a tile that has `other` there. One that lies on it leaves it be, as a brick
   * leaves the sand around it.
   */
  endBeside(colour: number, other: number): number {
    const ground = this.#groundOf(colour)
    if (!other || !this.#meetings.get(colour)?.has(other)) return ground
    return this.#distance(ground, other) > this.#distance(ground, colour) ? colour : other
  }

  /** What lies beneath a colour and all that it leads to: nothing if the set allows, else the one that meets most. */
  #groundOf(colour: number): number {
    const reached = this.#stepsFrom(colour)
    if (reached.has(0)) return 0
    const met = (each: number): number => this.#meetings.get(each)?.size ?? 0
    return [...reached.keys()].sort((a, b) => met(b) - met(a) || a - b)[0]!
  }

  /** What a colour is drawn against: nothing if the set allows, else the colour that it meets most. */
  backdropOf(colour: number): number {
    const met = this.#meetings.get(colour)
    if (met?.has(0)) return 0
    return [...(met ?? [])].sort((a, b) => b[1] - a[1])[0]?.[0] ?? colour
  }

  /**
   * Roads and blobs have tiles one cell wide, and join from cell to cell. A colour without such tiles fills the
   * cell and spreads into its neighbours' corners.
   */
  spreads(colour: number): boolean {
    if (this.type !== 'mixed') return marksCorners(this.type)
    if (this.#spreading.has(colour)) return this.#spreading.get(colour)!
    const spreads = this.tiles.every(({ wangId }) =>
      WANG_PLACES.edge.every(
        (side) =>
          wangId[side] !== colour || (wangId[side + 1] === colour && wangId[(side + 7) % 8] === colour),
      ),
    )
    this.#spreading.set(colour, spreads)
    return spreads
  }

  /** How many transitions lead from a colour to each that it can reach. */
  #stepsFrom(from: number): ReadonlyMap<number, number> {
    let reached = this.#distances.get(from)
    if (!reached) {
      this.#distances.set(from, (reached = new Map([[from, 0]])))
      for (const [colour, steps] of reached) {
        for (const next of this.#meetings.get(colour)?.keys() ?? [])
          if (!reached.has(next)) reached.set(next, steps + 1)
      }
    }
    return reached
  }

  #distance(from: number, to: number): number {
    return this.#stepsFrom(from).get(to) ?? this.#meetings.size + 1
  }

  /**
   * Chooses among the tiles nearest to `wanted`, so an incomplete set still paints. `fixed` has a bit for each
   * place that matters most; the tile must show `colour`, if one is given.
   */
  fitting(wanted: WangId, fixed: number, colour = 0): CellChooser {
    const key = `${wanted.join()} ${fixed} ${colour}`
    let chooser = this.#choosers.get(key)
    if (chooser) return chooser
    const candidates = this.tiles.filter(({ cell }) => !colour || this.shows(cell, colour))
    const misfits = candidates.map(({ wangId }) =>
      this.places.reduce(
        (sum, place) =>
          sum + this.#distance(wanted[place]!, wangId[place]!) * ((fixed >> place) & 1 ? FIXED_WEIGHT : 1),
        0,
      ),
    )
    const least = misfits.reduce((a, b) => Math.min(a, b), Infinity)
    // A corner set has no lone piece: without corners, nothing is left of the tile.
    const vanishes = marksCorners(this.type) && least > 0 && this.places.every((place) => !wanted[place])
    const best = vanishes ? [] : candidates.filter((_, i) => misfits[i] === least)
    chooser = weightedChoice(
      best.map(({ cell }) => cell),
      best.map(({ weight }) => weight),
      0,
    )
    this.#choosers.set(key, chooser)
    return chooser
  }

  solid(colour: number): CellChooser {
    return this.fitting(
      NO_WANG_ID.map(() => colour),
      0,
      colour,
    )
  }
}

const cache = new WeakMap<Tileset, readonly WangTiles[]>()

export function wangTilesOf(tileset: Tileset): readonly WangTiles[] {
  if (!cache.has(tileset))
    cache.set(
      tileset,
      tileset.wangSets.map((set) => new WangTiles(tileset, set)),
    )
  return cache.get(tileset)!
}

/** The level's own terrain sets. Built-in ones are dressed instead. */
export function ownTerrainSets(tilesets: readonly Tileset[]): WangTiles[] {
  return tilesets.filter(({ slot }) => slot !== BUILT_IN_SLOT).flatMap(wangTilesOf)
}
