import { BLOB_MASKS } from './blobTiles'
import { makeCell, slotOf, type Cell } from './cell'
import type { Role } from './role'
import type { Tile, Tileset, WangSet } from './tileset'

/** One swatch of the palette: a tile, with the variants or joined shapes that follow it in the sheet. */
export interface Material {
  readonly name: string
  readonly role: Role
  readonly tileId: number
  /** `varied`: 4 tiles, the plain one first. `joined`: the 47 shapes of `BLOB_MASKS`. */
  readonly kind: 'single' | 'varied' | 'joined'
  /** What matches a key with its doors. */
  readonly color?: string
  /** How play shows it once it is open, on or lit. */
  readonly activeTileId?: number
  /** Seconds by which it runs behind the others of its role. */
  readonly delay?: number
}

export const VARIANT_COUNT = 4

const single = (name: string, role: Role, tileId: number): Material => ({
  name,
  role,
  tileId,
  kind: 'single',
})
const varied = (name: string, role: Role, tileId: number): Material => ({
  name,
  role,
  tileId,
  kind: 'varied',
})
const joined = (name: string, role: Role, tileId: number): Material => ({
  name,
  role,
  tileId,
  kind: 'joined',
})

const twoState = (name: string, role: Role, tileId: number): Material => ({
  ...single(name, role, tileId),
  activeTileId: tileId + 1,
})
const colored = (color: string, role: 'key' | 'door', tileId: number): Material => ({
  ...single(`${color} ${role}`, role, tileId),
  color: color.toLowerCase(),
  ...(role === 'door' && { activeTileId: tileId + 4 }),
})

/** In the palette's order. Saved levels hold these ids, so new tiles only ever take unused ones. */
export const MATERIALS = {
  wall: joined('Wall', 'wall', 64),
  brickWall: joined('Brick', 'wall', 112),
  woodWall: joined('Timber', 'wall', 160),
  hedge: joined('Hedge', 'wall', 256),
  stoneBlock: single('Stone block', 'wall', 16),
  crate: single('Crate', 'wall', 17),
  floor: varied('Floor', 'floor', 0),
  planks: varied('Planks', 'floor', 4),
  grass: varied('Grass', 'floor', 8),
  sand: varied('Sand', 'floor', 12),
  tiles: varied('Glazed tiles', 'floor', 20),
  carpet: varied('Carpet', 'floor', 24),
  earth: varied('Earth', 'floor', 28),
  bridge: single('Bridge', 'floor', 45),
  flowers: single('Flowers', 'floor', 46),
  ramp: single('Ramp', 'ramp', 60),
  stairs: single('Stairs', 'ramp', 61),
  water: joined('Water', 'water', 208),
  tree: single('Tree', 'prop', 32),
  pine: single('Pine', 'prop', 33),
  bush: single('Bush', 'prop', 34),
  rock: single('Rock', 'prop', 35),
  barrel: single('Barrel', 'prop', 36),
  table: single('Table', 'prop', 18),
  brazier: single('Brazier', 'prop', 19),
  well: single('Well', 'prop', 47),
  ladder: single('Ladder', 'ladder', 37),
  coin: single('Coin', 'coin', 38),
  start: single('Start', 'start', 39),
  exit: single('Exit', 'exit', 40),
  block: single('Block', 'block', 41),
  fly: single('Fly', 'fly', 42),
  slime: single('Slime', 'slime', 43),
  snail: single('Snail', 'snail', 44),
  redKey: colored('Red', 'key', 304),
  blueKey: colored('Blue', 'key', 305),
  greenKey: colored('Green', 'key', 306),
  yellowKey: colored('Yellow', 'key', 307),
  smallKey: single('Small key', 'smallKey', 316),
  redDoor: colored('Red', 'door', 308),
  blueDoor: colored('Blue', 'door', 309),
  greenDoor: colored('Green', 'door', 310),
  yellowDoor: colored('Yellow', 'door', 311),
  lock: twoState('Lock', 'lock', 317),
  gate: twoState('Gate', 'door', 319),
  switch: twoState('Switch', 'switch', 321),
  toggle: twoState('Toggle', 'toggle', 323),
  teleport: single('Teleport', 'teleport', 325),
  hazard: single('Spikes', 'hazard', 327),
  checkpoint: twoState('Checkpoint', 'checkpoint', 328),
  oneWay: single('One-way platform', 'oneWay', 330),
  slopeUp: single('Slope up', 'slopeUp', 331),
  slopeDown: single('Slope down', 'slopeDown', 332),
  spring: single('Spring', 'spring', 333),
  doubleJump: single('Double jump', 'doubleJump', 335),
  wallJump: single('Wall jump', 'wallJump', 336),
  dash: single('Dash', 'dash', 337),
  lift: single('Lift', 'lift', 338),
  crumble: single('Crumbling ledge', 'crumble', 339),
  blink: single('Blinking ledge', 'blink', 342),
  lateBlink: { ...single('Late blinking ledge', 'blink', 344), delay: 2 },
  slippery: single('Ice', 'slippery', 346),
  conveyLeft: single('Conveyor left', 'conveyLeft', 352),
  conveyRight: single('Conveyor right', 'conveyRight', 356),
  tunnel: single('Tunnel', 'tunnel', 347),
} as const

export type MaterialName = keyof typeof MATERIALS

/** The frames that play shows for each moving thing. */
export const PLAY_FRAMES = {
  coin: [38, 48, 49, 50],
  block: [41, 51],
  fly: [42, 52],
  slime: [43, 53],
  snail: [44, 54],
  crumble: [339, 340, 341],
  blink: [342, 343],
  lateBlink: [344, 345],
  conveyLeft: [352, 353, 354, 355],
  conveyRight: [356, 357, 358, 359],
} as const

/** Play shows it over a designer's own switch that is on, or checkpoint that counts. */
export const ACTIVE_MARK_ID = 326

/** The tower's own bricks, in greys so that a level's colours can tint them. */
export const TOWER_BRICKS: Material = varied('Tower bricks', 'none', 56)

export const BUILT_IN_SLOT = 1
export const BUILT_IN_IMAGE = 'belfry:tiles'
const TILE_SIZE = 32
const COLUMNS = 16
const ROWS = 23
const BELT_FRAME_MS = 83

function tileIdsOf({ tileId, kind }: Material): number[] {
  const count = { single: 1, varied: VARIANT_COUNT, joined: BLOB_MASKS.length }[kind]
  return Array.from({ length: count }, (_, i) => tileId + i)
}

const materialById: Material[] = []
for (const material of [...Object.values(MATERIALS), TOWER_BRICKS]) {
  for (const id of tileIdsOf(material)) materialById[id] = material
  if (material.activeTileId) materialById[material.activeTileId] = material
}
// A ledge that is cracking is still drawn as one.
for (const id of PLAY_FRAMES.crumble) materialById[id] = MATERIALS.crumble

function wangSetOf({ name, tileId }: Material): WangSet {
  const wangId = (mask: number): number[] => Array.from({ length: 8 }, (_, bit) => (mask >> bit) & 1)
  return {
    name,
    type: 'mixed',
    tileId,
    colors: [{ name, color: '#e8a33d', tileId, probability: 1, properties: [] }],
    wangIds: Object.fromEntries(BLOB_MASKS.map((mask, i) => [tileId + i, wangId(mask)])),
    properties: [],
  }
}

function builtInTile(id: number): Tile {
  const role = materialById[id]?.role ?? 'none'
  if (role !== 'conveyLeft' && role !== 'conveyRight') return { role, properties: [] }
  return {
    role,
    properties: [],
    animation: PLAY_FRAMES[role].map((tileId) => ({ tileId, milliseconds: BELT_FRAME_MS })),
  }
}

/** Always in slot 1, which no other tileset takes. It can't be edited, so files only name it. */
export const BUILT_IN_TILESET: Tileset = {
  slot: BUILT_IN_SLOT,
  name: 'belfry',
  tileWidth: TILE_SIZE,
  tileHeight: TILE_SIZE,
  sheet: {
    image: { path: BUILT_IN_IMAGE, width: COLUMNS * TILE_SIZE, height: ROWS * TILE_SIZE },
    columns: COLUMNS,
    rows: ROWS,
    margin: 0,
    spacing: 0,
  },
  tiles: Object.fromEntries(Array.from({ length: COLUMNS * ROWS }, (_, id) => [id, builtInTile(id)])),
  wangSets: Object.values(MATERIALS)
    .filter(({ kind }) => kind === 'joined')
    .map(wangSetOf),
  art: 'square',
  offset: { x: 0, y: 0 },
  fitToCell: 'stretch',
  properties: [],
}

const FIRST_CELL = makeCell(BUILT_IN_SLOT, 0)

export function builtInCell(name: MaterialName): Cell {
  return FIRST_CELL + MATERIALS[name].tileId
}

/** The built-in material that a cell shows, whatever its variant, shape or flips. */
export function materialOf(cell: Cell): Material | undefined {
  const id = (cell & 0x0fffffff) - FIRST_CELL
  return id >= 0 && id < materialById.length ? materialById[id] : undefined
}

/** Built-in art is lit from one side and stands upright, so it isn't flipped along with what it is part of. */
export function isBuiltIn(cell: Cell): boolean {
  return slotOf(cell) === BUILT_IN_SLOT
}

/** Not one that only labels a file's unknown cells. */
export function isOwnArt({ slot, sheet, tiles }: Tileset): boolean {
  return slot !== BUILT_IN_SLOT && (sheet !== null || Object.values(tiles).some(({ image }) => image))
}
