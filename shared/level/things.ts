import { finishJob } from '../job'
import { materialOf } from './builtInTiles'
import { FLIP_HORIZONTAL, tileIdOf, type Cell } from './cell'
import { CHUNK_AREA, CHUNK_MASK, CHUNK_SHIFT, getCell, type Band, type Chunk } from './cellGrid'
import { boundsOfPoints, type Point, type Rect } from './geometry'
import { allObjects, layersOfType } from './layerTree'
import type { Level } from './level'
import type { LevelObject, ObjectType } from './levelObject'
import { cellInLevel, neighbourSteps } from './neighbours'
import { classOfObject, inheritedProperties, roleOfObject, typeNamed } from './objectClass'
import { cellsUnder, outlineInLevel } from './objectCover'
import { cellsOnLevelGrid } from './ownGrid'
import { withDefaults, type Property, type PropertyValue } from './property'
import { remembered } from './remembered'
import { IDENTITY_BITS, LEDGE_BITS, MONSTER_BITS, ROLE_BIT, ROLE_TABLE, type Role } from './role'
import { cellAtPixel } from './stagger'
import {
  cellsNamedBy,
  followsPath,
  gridOutline,
  motionSettings,
  PATH_PROPERTY,
  routeAlong,
  type ThingMotion,
} from './thingMotion'
import { roleBitReader, roleOfTile, tilesetOf } from './tileRoles'
import type { Tileset } from './tileset'
import { slotsInBand, slotsInChunk } from './usedSlots'

/** The properties that count where no type names others. */
export const USUAL_LINK_PROPERTY = 'link'
export const USUAL_MATCH_PROPERTY = 'match'
export const OPEN_PROPERTY = 'open'
/** A key that has no match property counts as having one that is ticked. */
const PLAIN_MATCH = 'true'

export interface ThingLink {
  readonly id: string
  /** The id of another level of the project. */
  readonly level?: string
}

/** A tile or an object that plays a part of its own. Plain data, so that it can be posted to a worker. */
export interface Thing extends Point {
  /** Unique in its level, and the same after other edits: `#12` for object 12, `key@3,4` for a tile. */
  readonly id: string
  readonly role: Role
  /** What a designer calls its kind, such as "Red key". */
  readonly name: string
  /** All that it covers. Its own `x` and `y` are the one where a player arrives. */
  readonly cells: readonly Point[]
  /** A key opens the doors with the same value. Empty if it has none. */
  readonly match: string
  /** A door of the designer's that has no match property at all: see `keyedIfPlain`. */
  readonly isPlain?: true
  /** As the designer set them, so they may lead to nothing. */
  readonly links: readonly ThingLink[]
  /** A door or a wall that is open until a toggle shuts it. */
  readonly startsOpen?: true
  /** A lift's, a ledge's or a monster's, where any of it is set. */
  readonly motion?: ThingMotion
  readonly objectId?: number
  /** The tile that it is shown with, or the empty cell. */
  readonly look: Cell
}

export const idOfObject = (objectId: number): string => `#${objectId}`
export const objectIdOf = (id: string): number => Number(id.slice(1))
export const idOfTile = (role: Role, { x, y }: Point): string => `${role}@${x},${y}`

/** These begin at a place and move on, so their size says nothing of where they are. */
const ONE_CELL_BITS = ROLE_BIT.start | MONSTER_BITS
/** The tiles that may be things. `thingsOf` has a monster only if it has settings of its own. */
const LISTED_BITS = IDENTITY_BITS | ROLE_BIT.lift | (LEDGE_BITS & ~ROLE_BIT.slippery) | MONSTER_BITS

function linksIn(value: PropertyValue | undefined): ThingLink[] {
  if (value?.type === 'list' || value?.type === 'class') return value.value.flatMap(linksIn)
  if (value?.type !== 'object' || value.value === 0) return []
  const { level } = value
  return [{ id: idOfObject(value.value), ...(level && { level }) }]
}

function matchIn(value: PropertyValue | undefined): string {
  if (!value || value.type === 'list' || value.type === 'class' || value.value === false) return ''
  // A colour is the same with or without its alpha.
  return value.type === 'color'
    ? value.value.toLowerCase().replace(/^#..(?=.{6}$)/, '#')
    : String(value.value)
}

interface Kind {
  readonly role: Role
  readonly look: Cell
  readonly className: string | undefined
  readonly type: ObjectType | undefined
  readonly properties: readonly Property[]
}

function describe({
  role,
  look,
  className,
  type,
  properties,
}: Kind): Omit<Thing, 'id' | 'x' | 'y' | 'cells'> {
  const named = (name: string): Property | undefined => properties.find((each) => each.name === name)
  const material = materialOf(look)?.role === role ? materialOf(look) : undefined
  const match = named(type?.matchProperty ?? USUAL_MATCH_PROPERTY)
  const isPlain = !match && !material
  const motion = { ...(material?.delay && { delay: material.delay }), ...motionSettings(role, properties) }
  return {
    role,
    look,
    name: className || (material?.name ?? ROLE_TABLE[role].title),
    match: isPlain && role === 'key' ? PLAIN_MATCH : matchIn(match) || (material?.color ?? ''),
    ...(isPlain && role === 'door' && { isPlain }),
    links: linksIn(named(type?.linkProperty ?? USUAL_LINK_PROPERTY)),
    ...(named(OPEN_PROPERTY)?.value === true && { startsOpen: true }),
    ...(Object.keys(motion).length > 0 && { motion }),
  }
}

/** Seen from the side, a player arrives at an object's foot, and otherwise in its middle. */
function homeCell(level: Level, object: LevelObject, role: Role, cells: readonly Point[]): Point {
  const { x, y, width, height } = boundsOfPoints(outlineInLevel(level, object))
  const stands = level.mode === 'platform' && role !== 'fly'
  const down = stands ? Math.max(height / 2, height - level.tileHeight / 2) : height / 2
  const home = cellInLevel(level, cellAtPixel(level, { x: x + width / 2, y: y + down }))
  if (!home) return cells[0]!
  const distance = (cell: Point): number => Math.hypot(cell.x - home.x, cell.y - home.y)
  return cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best))
}

/** In cells. A point stands for the cell that it lies in. */
function boxOf(level: Level, object: LevelObject, { x, y }: Point): Rect {
  const box = boundsOfPoints(gridOutline(level, object))
  return box.width > 0 && box.height > 0 ? box : { x, y, width: 1, height: 1 }
}

function withPath(level: Level, object: LevelObject, thing: Thing, path: Property | undefined): Thing {
  const box = boxOf(level, object, thing)
  const route = routeAlong(level, box, cellsNamedBy(level, path), false)
  const pathId = path?.type === 'object' && path.level === undefined ? path.value : 0
  if (!route && !pathId && thing.role !== 'lift') return thing
  return { ...thing, motion: { ...thing.motion, box, ...(route && { route }), ...(pathId && { pathId }) } }
}

const ofFollower = remembered<Thing, Thing>()

/** A path is another object, so it is looked up afresh after each edit. */
function alongPaths(level: Level, things: Thing[]): Thing[] {
  if (!things.some(({ motion }) => motion?.pathId)) return things
  const objects = new Map(allObjects(level).map((object) => [object.id, object]))
  return things.map((thing) => {
    const path = objects.get(thing.motion?.pathId ?? 0)
    if (!path || path.id === thing.objectId) return thing
    return ofFollower(thing, [path], () => {
      const route = routeAlong(level, thing.motion!.box!, gridOutline(level, path), path.shape !== 'polyline')
      return route ? { ...thing, motion: { ...thing.motion, route } } : thing
    })
  })
}

function thingOfObject(level: Level, object: LevelObject, role: Role): Thing | null {
  const covered = cellsUnder(level, object)
  if (covered.length === 0) return null
  const home = homeCell(level, object, role, covered)
  const className = classOfObject(level, object)
  const type = typeNamed(level, className)
  const look = object.shape === 'tile' ? object.cell : (type?.cell ?? 0)
  const properties = withDefaults(object.properties, inheritedProperties(level, object))
  const thing = {
    id: idOfObject(object.id),
    objectId: object.id,
    ...home,
    cells: ROLE_BIT[role] & ONE_CELL_BITS ? [home] : covered,
    ...describe({ role, look, className, type, properties }),
  }
  const path = properties.find(({ name }) => name === PATH_PROPERTY)
  return followsPath(role) ? withPath(level, object, thing, path) : thing
}

const ofObject = remembered<LevelObject, Thing | null>()
const ofObjects = remembered<readonly LevelObject[], Thing[]>()
const ofChunk = remembered<Chunk, Thing[]>()
const ofBand = remembered<Band, Thing[]>()
const listsTiles = remembered<Tileset, boolean>()

const ofMounted = remembered<Thing, Thing>()

/** Nobody can step onto a switch that is set in a wall, so it also covers the open cells beside it. */
function withinReach(level: Level, thing: Thing): Thing {
  const layers = layersOfType(level, 'tiles').filter(({ role }) => !role || role === 'wall')
  const isWall = ({ x, y }: Point): boolean =>
    layers.some(({ layer, role }) => {
      const cell = getCell(cellsOnLevelGrid(level, layer), x, y)
      return cell !== 0 && (role ?? roleOfTile(level, cell)) === 'wall'
    })
  if (!thing.cells.every(isWall)) return thing
  const beside = thing.cells
    .flatMap(({ x, y }) =>
      neighbourSteps(level, x, y).map((step) => cellInLevel(level, { x: x + step.x, y: y + step.y })),
    )
    .filter((cell): cell is Point => cell !== null && !isWall(cell))
  const distinct = new Map(beside.map((cell) => [`${cell.x},${cell.y}`, cell]))
  return ofMounted(thing, [[...distinct.keys()].join(' ')], () => ({
    ...thing,
    cells: [...thing.cells, ...distinct.values()],
  }))
}

/** Every object that has a role and lies in the level, bottom first. Hidden ones count. */
export function objectThings(level: Level): Thing[] {
  const { width, height, tileWidth, tileHeight, layout, wrap, mode, tilesets, objectTypes } = level
  const things = layersOfType(level, 'objects').flatMap(({ layer, role: layerRole }) => {
    const inputs = [
      width,
      height,
      tileWidth,
      tileHeight,
      layout,
      wrap,
      mode,
      tilesets,
      objectTypes,
      layerRole,
    ]
    return ofObjects(layer.objects, inputs, () =>
      layer.objects.flatMap((object) => {
        const role = roleOfObject(level, object, layerRole)
        return role === 'none'
          ? []
          : (ofObject(object, inputs, () => thingOfObject(level, object, role)) ?? [])
      }),
    ).map((thing) =>
      mode === 'walk' && ROLE_BIT[thing.role] === ROLE_BIT.switch ? withinReach(level, thing) : thing,
    )
  })
  return alongPaths(level, things)
}

function thingOfTile(level: Level, look: Cell, role: Role, at: Point): Thing {
  const tile = tilesetOf(level, look)?.tiles[tileIdOf(look)]
  const type = typeNamed(level, tile?.className)
  const properties = withDefaults(tile?.properties ?? [], type?.properties ?? [])
  const kind = describe({ role, look, className: tile?.className, type, properties })
  return { id: idOfTile(role, at), ...at, cells: [at], ...kind }
}

const hasListedTiles = (tileset: Tileset): boolean =>
  listsTiles(tileset, [], () =>
    Object.values(tileset.tiles).some(({ role }) => role && ROLE_BIT[role] & LISTED_BITS),
  )

/** Those that may give things, among tiles of some slots. A stack may hold a tile of any. */
function listingTilesets({ tilesets }: Level, slots: readonly number[], role: Role | undefined): Tileset[] {
  return tilesets.filter(
    (tileset) => slots.includes(0) || (slots.includes(tileset.slot) && (role || hasListedTiles(tileset))),
  )
}

function chunkThings(level: Level, chunk: Chunk, role: Role | undefined, left: number, top: number): Thing[] {
  const tilesets = listingTilesets(level, slotsInChunk(chunk), role)
  if (!role && tilesets.length === 0) return []
  return ofChunk(chunk, [level.objectTypes, role, left, top, tilesets.length, ...tilesets], () => {
    const bitOf = roleBitReader(level)
    const list: Thing[] = []
    for (let i = 0; i < CHUNK_AREA; i++) {
      const cell = chunk[i]!
      if (!cell || !(role || bitOf(cell) & LISTED_BITS)) continue
      const at = { x: left + (i & CHUNK_MASK), y: top + (i >> CHUNK_SHIFT) }
      list.push(thingOfTile(level, cell, role ?? roleOfTile(level, cell), at))
    }
    return list
  })
}

/** The tiles whose identity matters. Where layers hold the same role in one cell, the top one counts. */
function* findTileThings(level: Level): Generator<void, Thing[]> {
  const found = new Map<string, Thing>()
  for (const { layer, role } of layersOfType(level, 'tiles')) {
    if (role && !(ROLE_BIT[role] & LISTED_BITS)) continue
    for (const [chunkY, band] of cellsOnLevelGrid(level, layer).bands.entries()) {
      const top = chunkY << CHUNK_SHIFT
      // A huge level has millions of cells, so a change to a tileset reads only those that use it.
      const tilesets = listingTilesets(level, slotsInBand(band), role)
      const things = ofBand(band, [level.objectTypes, role, top, tilesets.length, ...tilesets], () =>
        band.flatMap((chunk, chunkX) =>
          chunk ? chunkThings(level, chunk, role, chunkX << CHUNK_SHIFT, top) : [],
        ),
      )
      for (const thing of things) found.set(thing.id, thing)
      yield
    }
  }
  return [...found.values()].sort((a, b) => a.y - b.y || a.x - b.x)
}

/**
 * The keys, doors, locks, switches, teleports, abilities and moving things among a level's tiles, row by row, and then every object
 * with a role. Other tiles, which may run to millions, are only bits in `roleGrid`.
 */
export function thingsOf(level: Level): Thing[] {
  return finishJob(findThings(level))
}

/** `thingsOf` with pauses, since a huge level's first reading takes a while. */
export function* findThings(level: Level): Generator<void, Thing[]> {
  const tiles = yield* findTileThings(level)
  return [
    ...tiles.filter(({ role, motion }) => motion ?? !(ROLE_BIT[role] & MONSTER_BITS)),
    ...objectThings(level),
  ]
}

/** What moves with nobody there: monsters, and in platform mode blinking ledges and lifts that have a path. */
export function* findMovingThings(level: Level): Generator<void, Thing[]> {
  return [...(yield* findTileThings(level)), ...objectThings(level)].filter(
    ({ role, motion }) =>
      ROLE_BIT[role] & MONSTER_BITS || (level.mode === 'platform' && (role === 'blink' || motion?.route)),
  )
}

/** The ids of the things in their own level that switches link to. */
export function switchedIds(things: readonly Thing[]): Set<string> {
  const links = things.flatMap((thing) => (ROLE_BIT[thing.role] === ROLE_BIT.switch ? thing.links : []))
  return new Set(links.flatMap(({ id, level }) => (level ? [] : id)))
}

/** A conveyor whose tile is mirrored runs the other way. */
export function roleAsPlayed({ role, look }: Thing): Role {
  if (!(look & FLIP_HORIZONTAL)) return role
  return role === 'conveyLeft' ? 'conveyRight' : role === 'conveyRight' ? 'conveyLeft' : role
}

export const isPlainKey = ({ role, match }: Thing): boolean => role === 'key' && match === PLAIN_MATCH

const ofPlain = remembered<Thing, Thing>()

/** A door as it plays in a game that has a plain key, unless a switch works it. Any other thing is as it was. */
export function keyedIfPlain(thing: Thing): Thing {
  return thing.isPlain ? ofPlain(thing, [], () => ({ ...thing, match: PLAIN_MATCH })) : thing
}

/** `thingsOf` for a file that holds one level, and says which key each door needs. */
export function keyedThingsOf(level: Level): Thing[] {
  const things = thingsOf(level)
  if (!things.some(isPlainKey)) return things
  const switched = switchedIds(things)
  return things.map((thing) => (switched.has(thing.id) ? thing : keyedIfPlain(thing)))
}
