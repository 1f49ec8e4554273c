import { isEditable } from '../edit/layers/targetLayers'
import { autoLayerOf } from '../edit/paint/LevelWriter'
import {
  BUILT_IN_SLOT,
  builtInCell,
  isBuiltIn,
  isOwnArt,
  materialOf,
  type MaterialName,
} from '../level/builtInTiles'
import { makeCell, type Cell } from '../level/cell'
import { forEachCell, getCell, type CellGrid } from '../level/cellGrid'
import { objectCovers } from '../level/cellRoles'
import { autoSlotOf } from '../level/createLevel'
import type { Point } from '../level/geometry'
import type { TileLayer } from '../level/layer'
import { layersOfType, type PlacedLayer } from '../level/layerTree'
import type { Level } from '../level/level'
import { cellsOnLevelGrid } from '../level/ownGrid'
import { LEDGE_BITS, ROLE_BIT, stackRoles, THING_BITS, type Role } from '../level/role'
import { isStack, tilesIn } from '../level/stacks'
import { roleBitReader } from '../level/tileRoles'
import { holdsValues } from '../level/values'
import type { Brush } from './mend'

/** The tiles within this many cells decide what suits a place. */
const NEARBY = 6

const BUILT_IN: Partial<Record<Role, MaterialName>> = {
  wall: 'wall',
  floor: 'floor',
  ramp: 'ramp',
  ladder: 'ladder',
}

interface Sheet {
  readonly placed: PlacedLayer<TileLayer>
  readonly cells: CellGrid
  bitsOf(cell: Cell): number
}

type Sampler = (cells: CellGrid, visit: (cell: Cell, x: number, y: number) => void) => void

/** What a level offers to mend it with: its own tiles for each role, and what may be taken out of it. */
export class Kit {
  /** The names of the locked and hidden layers that have stood in the way. */
  readonly barredLayers = new Set<string>()
  readonly #level: Level
  readonly #sheets: readonly Sheet[]
  readonly #objectBits = new Map<number, number>()
  readonly #usual = new Map<Role, Brush | null>()

  constructor(level: Level) {
    this.#level = level
    const bitOf = roleBitReader(level)
    this.#sheets = layersOfType(level, 'tiles')
      .filter(({ role, layer }) => role !== 'none' && !layer.rules)
      .map((placed) => ({
        placed,
        cells: cellsOnLevelGrid(level, placed.layer),
        bitsOf: (cell) => cell && (placed.role ? ROLE_BIT[placed.role] : bitOf(cell)),
      }))
    for (const { role, cells } of objectCovers(level))
      for (const { x, y } of cells) {
        const index = y * level.width + x
        this.#objectBits.set(index, stackRoles(this.#objectBits.get(index) ?? 0, ROLE_BIT[role]))
      }
  }

  /** The layers that give a cell any of some role bits. */
  layersWith(bits: number, { x, y }: Point): TileLayer[] {
    return this.#sheets
      .filter((sheet) => sheet.bitsOf(getCell(sheet.cells, x, y)) & bits)
      .map(({ placed }) => placed.layer)
  }

  /** Objects stay, and so does what is a thing as well, such as ice or a stack of tiles with a coin in it. */
  canRemove(bits: number, x: number, y: number): boolean {
    if ((this.#objectBits.get(y * this.#level.width + x) ?? 0) & bits) return false
    return this.#sheets.every((sheet) => {
      const held = stackRoles(0, sheet.bitsOf(getCell(sheet.cells, x, y)))
      return !(held & bits) || (!(held & (THING_BITS | LEDGE_BITS) & ~bits) && this.#mayChange(sheet.placed))
    })
  }

  /** What the level uses most for a role, or could use if it has none of it yet. */
  usualBrush(role: Role): Brush | null {
    if (!this.#usual.has(role)) {
      const used = this.#mostUsed(role, forEachCell)
      this.#usual.set(role, used === undefined ? this.#unused(role) : used)
    }
    return this.#usual.get(role)!
  }

  brushAt(role: Role, at: Point): Brush | null {
    const { width, height } = this.#level
    const near = this.#mostUsed(role, (cells, visit) => {
      for (let y = Math.max(0, at.y - NEARBY); y <= Math.min(height - 1, at.y + NEARBY); y++)
        for (let x = Math.max(0, at.x - NEARBY); x <= Math.min(width - 1, at.x + NEARBY); x++)
          visit(getCell(cells, x, y), x, y)
    })
    const brush = near ?? this.usualBrush(role)
    const isOverWater = role === 'floor' && this.layersWith(ROLE_BIT.water, at).length > 0
    return brush && isOverWater && isBuiltIn(brush.tile) ? { ...brush, tile: builtInCell('bridge') } : brush
  }

  #mayChange(placed: PlacedLayer): boolean {
    if (!isEditable(placed)) this.barredLayers.add(placed.layer.name)
    return isEditable(placed)
  }

  /** `undefined` if no cell has the role, and `null` if only layers that can't be changed do. */
  #mostUsed(role: Role, sample: Sampler): Brush | null | undefined {
    const bit = ROLE_BIT[role]
    const isSeenFromSide = role === 'wall' && this.#level.mode === 'platform'
    let best: Brush | null | undefined
    let most = 0
    for (const sheet of this.#sheets) {
      const votes = new Map<Cell, number>()
      const isOpen = (x: number, y: number): boolean =>
        y >= 0 && y < this.#level.height && !(sheet.bitsOf(getCell(sheet.cells, x, y)) & bit)
      sample(sheet.cells, (cell, x, y) => {
        const tile = isStack(cell)
          ? tilesIn(this.#level, cell).find((each) => sheet.bitsOf(each.cell) === bit)?.cell
          : cell
        if (!tile || sheet.bitsOf(tile) !== bit) return
        // A ledge should look like the level's ledges, or at least like the top of its ground.
        const weight = isSeenFromSide && isOpen(x, y - 1) ? (isOpen(x, y + 1) ? 1e4 : 100) : 1
        const material = materialOf(tile)
        const plain = material ? makeCell(BUILT_IN_SLOT, material.tileId) : tile
        votes.set(plain, (votes.get(plain) ?? 0) + weight)
      })
      if (votes.size === 0) continue
      best ??= null
      if (!this.#mayChange(sheet.placed)) continue
      for (const [tile, count] of votes)
        if (count > most) [best, most] = [{ tile, layer: sheet.placed.layer.id, role }, count]
    }
    return best
  }

  /** A tile that the designer has given the role. Built-in art is only for a level that has none of its own. */
  #unused(role: Role): Brush | null {
    const level = this.#level
    const own = level.tilesets.filter((tileset) => isOwnArt(tileset) || holdsValues(tileset))
    for (const tileset of own) {
      const [id] = Object.entries(tileset.tiles).find(([, tile]) => tile.role === role) ?? []
      const home = this.#sheets.findLast(({ placed: { layer, role: overriding } }) =>
        holdsValues(tileset) ? layer.values === tileset.slot : layer.values === undefined && !overriding,
      )
      if (id !== undefined && home && this.#mayChange(home.placed))
        return { tile: makeCell(tileset.slot, Number(id)), layer: home.placed.layer.id, role }
    }
    const material = BUILT_IN[role]
    const home = autoLayerOf(level, autoSlotOf(role))
    const isPlain = own.length === 0 || this.#isBuiltOfBuiltInWalls()
    if (!material || !isPlain || (home && !this.#mayChange(home))) return null
    return { tile: builtInCell(material), layer: 'auto', role }
  }

  #isBuiltOfBuiltInWalls(): boolean {
    return isBuiltIn(this.#mostUsed('wall', forEachCell)?.tile ?? 0)
  }
}
