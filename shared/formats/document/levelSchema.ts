import * as z from 'zod/mini'
import { EMPTY } from '../../level/cell'
import type { CellGrid } from '../../level/cellGrid'
import type { Point } from '../../level/geometry'
import { MAX_HEIGHT } from '../../level/heights'
import type { HeroTiles } from '../../level/heroTiles'
import {
  LIGHTS,
  RENDER_ORDERS,
  type Layout,
  type Level,
  type ShadowSettings,
  type Steps,
  type TowerColors,
} from '../../level/level'
import type { ObjectType } from '../../level/levelObject'
import { LIMITS } from '../../level/limits'
import { MAX_GRACE_TIME, PHYSICS_FLAGS, type Measures, type Physics } from '../../level/physics'
import type { EnumType } from '../../level/property'
import { ROLES } from '../../level/role'
import { MAX_SLACK } from '../../level/slack'
import {
  PLAIN_TOWER_LOOK,
  TOWER_BASES,
  TOWER_CELL_SIDE,
  TOWER_SKIES,
  TOWER_TOPS,
  type TowerLook,
} from '../../level/towerLook'
import { commonSchemas } from './commonSchemas'
import {
  color,
  createFields,
  flag,
  fraction,
  list,
  onDemand,
  positive,
  text,
  whole,
  type Dialect,
  type Fields,
  type Schema,
} from './fields'
import { layerSchema } from './layerSchema'
import { ruleSetSchema, stacksSchema } from './rulesSchema'
import { tilesetSchema } from './tilesetSchema'

/** Level JSON has `shadows` for its grid of cases. A flat level's `heights` are left out. */
export type StoredLevel = Omit<Level, 'shadows' | 'heights' | 'rim' | 'aside'> & {
  readonly shadowStyle: ShadowSettings
  readonly heights?: CellGrid
}

// What a file means by leaving these out can never change, so they don't follow the defaults of a new level.
const OMITTED_SHADOWS: ShadowSettings = { enabled: true, length: 0.5, strength: 0.5 }
const OMITTED_STEPS: Steps = { up: 1, down: 1 }
const OMITTED_PHYSICS: Measures = {
  gravity: 39.2,
  maxFallSpeed: 18,
  runSpeed: 10,
  jumpSpeed: 15,
  climbSpeed: 8,
  bodyWidth: 1.5,
  bodyHeight: 2,
  cellWidth: 3,
  cellHeight: 1,
}

function layoutSchema({ record, choice }: Fields): Schema<Layout> {
  const stagger = { staggerAxis: z.enum(['x', 'y']), staggerIndex: z.enum(['odd', 'even']) }
  type Kind<K> = Layout & { kind: K }
  return choice<Layout>('kind', [
    record<Kind<'orthogonal' | 'isometric'>>({ kind: z.enum(['orthogonal', 'isometric']) }),
    record<Kind<'staggered'>>({ kind: z.literal('staggered'), ...stagger }),
    record<Kind<'hexagonal'>>({
      kind: z.literal('hexagonal'),
      sideLength: whole(0, LIMITS.imageSide),
      ...stagger,
    }),
  ])
}

function physicsSchema({ record, or }: Fields): Schema<Physics> {
  const shape = Object.entries(OMITTED_PHYSICS).map(([key, value]) => [key, or(positive, value)])
  const flags = PHYSICS_FLAGS.map((key) => [key, z.optional(flag)])
  const graceTime = z.optional(z.number().check(z.gte(0), z.lte(MAX_GRACE_TIME)))
  return record<Physics>({ ...Object.fromEntries([...shape, ...flags]), graceTime })
}

function towerLookSchema({ record, or, path }: Fields): Schema<TowerLook> {
  const plain = PLAIN_TOWER_LOOK
  const side = z.number().check(z.gte(TOWER_CELL_SIDE.min), z.lte(TOWER_CELL_SIDE.max))
  return record<TowerLook>({
    top: or(z.enum(TOWER_TOPS), plain.top),
    base: or(z.enum(TOWER_BASES), plain.base),
    sky: or(z.enum(TOWER_SKIES), plain.sky),
    skyImage: z.optional(path),
    windows: or(flag, plain.windows),
    doors: or(flag, plain.doors),
    scenery: or(flag, plain.scenery),
    columnWidth: or(side, plain.columnWidth),
    rowHeight: or(side, plain.rowHeight),
  })
}

export function levelSchema(dialect: Dialect): Schema<StoredLevel> {
  const common = commonSchemas(createFields(dialect))
  const { record, or, annotation, cell } = common
  const tileSide = or(whole(1, LIMITS.imageSide), 32)
  const pose = z.optional(cell)
  const shadowStyle = record<ShadowSettings>({
    enabled: or(flag, OMITTED_SHADOWS.enabled),
    length: or(fraction, OMITTED_SHADOWS.length),
    strength: or(fraction, OMITTED_SHADOWS.strength),
  })
  const steps = record<Steps>({
    up: or(whole(0, MAX_HEIGHT), OMITTED_STEPS.up),
    down: or(whole(0, MAX_HEIGHT), OMITTED_STEPS.down),
  })
  const objectType = record<ObjectType>({
    name: text,
    color,
    cell: or(cell, EMPTY),
    role: or(z.enum(ROLES), 'none'),
    size: z.optional(common.size),
    pivot: z.optional(common.point),
    linkProperty: z.optional(text),
    matchProperty: z.optional(text),
    properties: annotation.properties,
  })
  return record<StoredLevel>({
    name: or(text, 'Untitled'),
    width: whole(1),
    height: whole(1),
    tileWidth: tileSide,
    tileHeight: tileSide,
    trim: z.optional(common.size),
    wrap: or(flag, false),
    neighbours: or(z.literal([4, 6]), 4),
    mode: or(z.enum(['walk', 'platform']), 'walk'),
    layout: or(layoutSchema(common), { kind: 'orthogonal' }),
    origin: or(record<Point>({ x: z.int(), y: z.int() }), { x: 0, y: 0 }),
    renderOrder: or(z.enum(RENDER_ORDERS), 'right-down'),
    physics: or(physicsSchema(common), OMITTED_PHYSICS),
    heroTiles: z.optional(record<HeroTiles>({ stand: pose, run: pose, jump: pose, climb: pose })),
    bottomEdge: z.optional(z.literal('pit')),
    slack: z.optional(z.int().check(z.gte(1), z.lte(MAX_SLACK))),
    steps: or(steps, OMITTED_STEPS),
    light: or(z.enum(LIGHTS), 'south-west'),
    shadowStyle: or(shadowStyle, OMITTED_SHADOWS),
    cliffTile: z.optional(cell),
    backgroundColor: z.optional(color),
    towerColors: z.optional(record<TowerColors>({ wall: color, platform: color, stroke: color })),
    towerLook: z.optional(onDemand(() => towerLookSchema(common))),
    nextLayerId: or(whole(0), 1),
    nextObjectId: or(whole(0), 1),
    ...annotation,
    enums: or(list(record<EnumType>({ name: text, values: list(text) })), []),
    objectTypes: or(list(objectType), []),
    sharedFingerprints: z.optional(text),
    heights: z.optional(dialect.heights),
    tilesets: or(list(tilesetSchema(common)), []),
    ...common.ofRules({
      ruleSets: z.optional(list(onDemand(() => ruleSetSchema(common)))),
      stacks: z.optional(onDemand(() => stacksSchema(common))),
    }),
    layers: or(list(layerSchema(common)), []),
  })
}
