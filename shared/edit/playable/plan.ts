import { BUILT_IN_SLOT, builtInCell, isBuiltIn } from '../../level/builtInTiles'
import type { Cell } from '../../level/cell'
import { boundsOfPoints } from '../../level/geometry'
import { allLayers, layersOfType, mapObjects } from '../../level/layerTree'
import type { Level, PlayMode } from '../../level/level'
import { roleOfObject, typeNamed } from '../../level/objectClass'
import { outlineInLevel } from '../../level/objectCover'
import type { Role } from '../../level/role'
import { tilesetOf } from '../../level/tileRoles'
import type { Tileset } from '../../level/tileset'
import { mapSame, withParts } from '../../plainValues'
import { changeLayer } from '../layers/changeLayer'
import { asPlatformer, type OwnHero } from '../levels/platformPhysics'
import { takesMatch } from '../objects/links'
import { addObjectType, changeObjectType } from '../objects/objectTypes'
import { keepThingsWorking } from '../paint/keepThingsWorking'
import { adoptTilesets } from '../tilesets/adoptTilesets'
import { withRole } from '../tilesets/updateTiles'
import { withFields } from '../tilesets/withFields'
import type { Hint } from './roleWords'
import { suggestProperties, type TypeProperties } from './suggestProperties'
import {
  classKey,
  keyedLayers,
  kindOfObject,
  tileKey,
  type ClassUse,
  type Survey,
  type TileUse,
} from './survey'

/** By the key of a layer, a tile or a class. A layer without a role leaves it to its tiles and objects. */
export type Roles = ReadonlyMap<string, Role | undefined>

/** What Make playable is to do to each level of a survey. */
export interface Plan {
  readonly mode: PlayMode
  readonly roles: Roles
  /** By class name, where the designer has chosen. */
  readonly properties?: ReadonlyMap<string, TypeProperties>
  /** The mode is only that of the suggestions: each level stays in its own. */
  readonly keepsModes?: boolean
  readonly hero?: Hero | undefined
}

/** With the tileset that its cell names, so that it can go to any level. */
interface Hero extends Required<OwnHero> {
  readonly tileset: Tileset
}

const hasRoles = ({ tiles, slot }: Tileset): boolean =>
  slot !== BUILT_IN_SLOT && Object.values(tiles).some(({ role }) => role)

/** Whether the designer has given roles to the level's own layers or types. */
export function isSetUp(level: Level): boolean {
  return (
    allLayers(level).some(({ role }) => role && role !== 'none') ||
    level.objectTypes.some(({ role, cell }) => role !== 'none' && !isBuiltIn(cell))
  )
}

/** True of a map as it comes from another editor, even once a few things are painted on it. No cell is read. */
export function needsRoles(level: Level): boolean {
  const layers = [...keyedLayers(level).values()].map(({ layer }) => layer)
  const slots = layers.map((layer) => layer.type === 'tiles' && layer.auto)
  return (
    slots.some((slot) => !slot) &&
    !slots.includes('walls') &&
    !isSetUp(level) &&
    !level.tilesets.some(hasRoles)
  )
}

/** A tile without a role is floor on a layer, and nothing as an object. */
const roleByDefault = ({ objects, count }: TileUse): Role => (objects.length === count ? 'none' : 'floor')

function presentRoles({ layers, tiles, classes }: Survey): Roles {
  return new Map([
    ...layers.map(({ key, placed }) => [key, placed.layer.role] as const),
    ...tiles.map((use) => [use.key, use.tile.role ?? roleByDefault(use)] as const),
    ...classes.map(({ key, type }) => [key, type?.role ?? 'none'] as const),
  ])
}

/** The roles as they are, with the hints taken wherever the designer has yet to decide. */
export function startingRoles(survey: Survey, hints: ReadonlyMap<string, Hint>): Roles {
  const roles = new Map(presentRoles(survey))
  const decided = new Set([...new Set(survey.tiles.map(({ tileset }) => tileset))].filter(hasRoles))
  const open = survey.levels.some(isSetUp)
    ? []
    : [
        ...survey.layers.filter(({ placed, dressed }) => !placed.role || dressed > 0),
        ...survey.tiles.filter(({ tileset }) => !decided.has(tileset)),
        ...survey.classes.filter(({ type }) => !type || type.role === 'none'),
      ]
  for (const { key } of open) if (hints.has(key)) roles.set(key, hints.get(key)!.role)
  return roles
}

/** Which properties are a class's link and match under a plan. */
export function plannedProperties(survey: Survey, plan: Plan, use: ClassUse): TypeProperties {
  const role = plan.roles.get(use.key) ?? 'none'
  const { linkProperty, matchProperty } = use.type ?? {}
  const partners = survey.classes.filter(({ key }) => {
    const other = plan.roles.get(key) ?? 'none'
    return other !== role && takesMatch(other)
  })
  const isKnown = use.type?.role === role || (linkProperty ?? matchProperty) !== undefined
  return (
    plan.properties?.get(use.name) ??
    (isKnown ? { linkProperty, matchProperty } : suggestProperties(use, role, partners))
  )
}

/** Play draws no plain shapes, and lends these no picture by itself. */
const UNSEEN = ['exit', 'teleport', 'checkpoint', 'spring'] as const

function lookFor(role: Role): Cell {
  const material = UNSEEN.find((name) => name === role)
  return material ? builtInCell(material) : 0
}

function withClassRole(level: Level, use: ClassUse, role: Role, properties: TypeProperties): Level {
  const { name } = use
  const type = typeNamed(level, name)
  if (!type && role === 'none') return level
  const isDrawn = use.picture !== undefined || type?.role === role
  const typed = changeObjectType(type ? level : addObjectType(level, name), name, {
    role,
    ...properties,
    ...(!isDrawn && { cell: lookFor(role) }),
  })
  return mapObjects(typed, (object) =>
    role !== 'none' && object.shape !== 'tile' && kindOfObject(level, object) === name
      ? withFields(object, { className: name })
      : object,
  )
}

function withTileRoles(tileset: Tileset, { tiles }: Survey, roles: Roles): Tileset {
  const changed = new Map<Role, number[]>()
  for (const use of tiles) {
    const { key, tileId } = use
    const role = roles.get(key)
    const isNew =
      role && key === tileKey(tileset, tileId) && role !== (tileset.tiles[tileId]?.role ?? roleByDefault(use))
    if (isNew && !changed.get(role)?.push(tileId)) changed.set(role, [tileId])
  }
  return [...changed].reduce((before, [role, ids]) => withRole(before, ids, role), tileset)
}

/** Gives `level` itself if the plan changes nothing in it. */
export function applyPlan(level: Level, survey: Survey, plan: Plan): Level {
  const { roles, hero } = plan
  const mode = plan.keepsModes ? level.mode : plan.mode
  let planned = withParts(level, {
    tilesets: mapSame(level.tilesets, (tileset) => withTileRoles(tileset, survey, roles)),
  })
  for (const [key, { layer }] of keyedLayers(level))
    if (roles.has(key)) planned = changeLayer(planned, layer.id, { role: roles.get(key) })
  planned = keepThingsWorking(level, planned)
  for (const use of survey.classes)
    planned = withClassRole(
      planned,
      use,
      roles.get(classKey(use.name)) ?? 'none',
      plannedProperties(survey, plan, use),
    )
  if (mode === 'walk') return withFields(planned, { mode })
  if (!hero) return level.mode === mode ? planned : asPlatformer(planned)
  const { level: dressed, translate } = adoptTilesets(planned, [hero.tileset])
  return asPlatformer(dressed, { ...hero, cell: translate(hero.cell) })
}

/** The picture and size of the object that is a level's start, if it is the designer's own art. */
export function heroAtStart(level: Level): Hero | undefined {
  for (const { layer, role } of layersOfType(level, 'objects')) {
    for (const object of layer.objects) {
      const cell = object.shape === 'tile' ? object.cell : typeNamed(level, object.className)?.cell
      if (!cell || isBuiltIn(cell) || roleOfObject(level, object, role) !== 'start') continue
      const { width, height } = boundsOfPoints(outlineInLevel(level, object))
      const tileset = tilesetOf(level, cell)
      if (tileset && width > 0 && height > 0) return { cell, width, height, tileset }
    }
  }
  return undefined
}
