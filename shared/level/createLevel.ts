import { BUILT_IN_TILESET } from './builtInTiles'
import { emptyGrid } from './cellGrid'
import type { Size } from './geometry'
import { layerDefaults, type AutoSlot, type TileLayer } from './layer'
import type { Level, Light, ShadowSettings, Steps, TowerColors } from './level'
import { TOWER_PHYSICS } from './physics'
import { BLOCK_BITS, ROLE_BIT, UPRIGHT_BITS, type Role } from './role'

export const DEFAULT_STEPS: Steps = { up: 1, down: 1 }
export const DEFAULT_LIGHT: Light = 'south-west'
/** A level that is seen from the side is lit from above. */
export const SIDE_VIEW_LIGHT: Light = 'north-west'
export const DEFAULT_SHADOWS: ShadowSettings = { enabled: true, length: 0.5, strength: 0.5 }
export const DEFAULT_TOWER_COLORS: TowerColors = { wall: '#8a5a44', platform: '#c9c6c0', stroke: '#1d1620' }

export const AUTO_LAYER_NAMES: Readonly<Record<AutoSlot, string>> = {
  floor: 'Floor',
  walls: 'Walls',
  things: 'Things',
}

export function autoSlotOf(role: Role): AutoSlot {
  return ROLE_BIT[role] & BLOCK_BITS ? 'walls' : ROLE_BIT[role] & UPRIGHT_BITS ? 'things' : 'floor'
}

export function createTileLayer(id: number, name: string, size: Size): TileLayer {
  return { ...layerDefaults(id, name), type: 'tiles', cells: emptyGrid(size) }
}

/** An empty level with the built-in tileset and the layers Floor, Walls and Things (ids 1 to 3). */
export function createLevel(settings: Size & Partial<Level>): Level {
  const autoLayer = (id: number, auto: AutoSlot): TileLayer => ({
    ...createTileLayer(id, AUTO_LAYER_NAMES[auto], settings),
    auto,
  })
  return {
    name: 'Untitled',
    tileWidth: BUILT_IN_TILESET.tileWidth,
    tileHeight: BUILT_IN_TILESET.tileHeight,
    origin: { x: 0, y: 0 },
    layout: { kind: 'orthogonal' },
    renderOrder: 'right-down',
    wrap: false,
    neighbours: 4,
    mode: 'walk',
    physics: TOWER_PHYSICS,
    steps: DEFAULT_STEPS,
    light: DEFAULT_LIGHT,
    shadows: DEFAULT_SHADOWS,
    tilesets: [BUILT_IN_TILESET],
    layers: [autoLayer(1, 'floor'), autoLayer(2, 'walls'), autoLayer(3, 'things')],
    heights: emptyGrid(settings),
    objectTypes: [],
    enums: [],
    properties: [],
    nextLayerId: 4,
    nextObjectId: 1,
    ...settings,
  }
}
