/** What Belfry reads of LDtk's JSON. A key that older versions lack has the default that LDtk gives it. */
import * as z from 'zod/mini'
import { MAX_TILE_ID } from '../../level/cell'
import { LIMITS } from '../../level/limits'

const or = <T, const D = T>(schema: z.ZodMiniType<T>, fallback: D): z.ZodMiniType<T | D> =>
  z.pipe(
    z.optional(z.nullable(schema)),
    z.transform((value) => value ?? fallback),
  )
const maybe = <T>(schema: z.ZodMiniType<T>): z.ZodMiniType<T | null> => or(schema, null)
const list = <T>(item: z.ZodMiniType<T>): z.ZodMiniType<readonly T[]> => or(z.array(item), [])
const whole = (least: number, most = 2 ** 31): z.ZodMiniType<number> =>
  z.int().check(z.gte(least), z.lte(most))

const text = z.string()
const number = z.number()
const flag = (fallback: boolean): z.ZodMiniType<boolean> => or(z.boolean(), fallback)
const fraction = number.check(z.gte(0), z.lte(1))
const uid = whole(0, 2 ** 29)
const integer = whole(-(2 ** 31))
const side = whole(1, LIMITS.imageSide)
const shift = whole(-LIMITS.imageSide, LIMITS.imageSide)
const tileId = whole(0, MAX_TILE_ID)
const color = text.check(z.regex(/^#[\da-f]{6}$/i, 'this should be a colour, such as "#FF8800"'))
const pair = z.array(number).check(z.minLength(2, 'this should hold two numbers'))

const tileRect = z.object({ tilesetUid: uid, x: whole(0), y: whole(0), w: side, h: side })

/** LDtk leaves a rectangle behind when its tileset is taken away. That is no picture. */
export const maybeRect = z.pipe(
  maybe(
    z.object({
      tilesetUid: maybe(uid),
      x: maybe(number),
      y: maybe(number),
      w: maybe(number),
      h: maybe(number),
    }),
  ),
  z.transform((rect) => z.safeParse(tileRect, rect).data ?? null),
)

const tilesetDef = z.object({
  uid,
  identifier: text,
  relPath: maybe(text),
  embedAtlas: maybe(text),
  pxWid: whole(0, LIMITS.imageSide),
  pxHei: whole(0, LIMITS.imageSide),
  tileGridSize: side,
  spacing: or(whole(0, LIMITS.imageSide), 0),
  padding: or(whole(0, LIMITS.imageSide), 0),
  tagsSourceEnumUid: maybe(uid),
  enumTags: list(z.object({ enumValueId: text, tileIds: list(tileId) })),
  customData: list(z.object({ tileId, data: text })),
  cachedPixelData: maybe(z.object({ opaqueTiles: or(text, '') })),
})

const enumDef = z.object({
  uid,
  identifier: text,
  iconTilesetUid: maybe(uid),
  externalRelPath: maybe(text),
  values: list(z.object({ id: text, color: or(integer, 0), tileRect: maybeRect, tileId: maybe(integer) })),
})

const fieldDef = z.object({
  uid,
  identifier: text,
  doc: maybe(text),
  /** Before 1.0, an enum's is an object. */
  type: z.union([text, z.object({ id: text, params: list(uid) })]),
  isArray: flag(false),
  canBeNull: flag(false),
  defaultOverride: maybe(z.object({ params: list(z.unknown()) })),
  editorDisplayMode: or(text, 'Hidden'),
  useForSmartColor: maybe(z.boolean()),
  exportToToc: flag(false),
  tilesetUid: maybe(uid),
  min: maybe(number),
  max: maybe(number),
})

const entityDef = z.object({
  uid,
  identifier: text,
  width: whole(0),
  height: whole(0),
  color,
  pivotX: or(number, 0),
  pivotY: or(number, 0),
  tags: list(text),
  exportToToc: flag(false),
  renderMode: or(text, 'Rectangle'),
  tileRenderMode: or(text, 'FitInside'),
  tileOpacity: or(fraction, 1),
  nineSliceBorders: list(whole(0)),
  tilesetId: maybe(uid),
  tileId: maybe(integer),
  tileRect: maybeRect,
  fieldDefs: list(fieldDef),
})

const ruleDef = z
  .object({
    uid,
    active: flag(true),
    size: z.literal([1, 3, 5, 7, 9]),
    pattern: z.array(integer),
    tileIds: maybe(z.array(tileId)),
    tileRectsIds: maybe(z.array(z.array(tileId))),
    tileMode: or(z.enum(['Single', 'Stamp']), 'Single'),
    alpha: or(fraction, 1),
    chance: or(number, 1),
    breakOnMatch: flag(false),
    flipX: flag(false),
    flipY: flag(false),
    xModulo: or(whole(1), 1),
    yModulo: or(whole(1), 1),
    xOffset: or(integer, 0),
    yOffset: or(integer, 0),
    checker: or(z.enum(['None', 'Horizontal', 'Vertical']), 'None'),
    tileXOffset: or(shift, 0),
    tileYOffset: or(shift, 0),
    tileRandomXMin: or(shift, 0),
    tileRandomXMax: or(shift, 0),
    tileRandomYMin: or(shift, 0),
    tileRandomYMax: or(shift, 0),
    pivotX: or(number, 0),
    pivotY: or(number, 0),
    outOfBoundsValue: maybe(integer),
    perlinActive: flag(false),
    perlinSeed: or(number, 0),
    perlinScale: or(number, 0.2),
    perlinOctaves: or(number.check(z.gte(0), z.lte(16)), 2),
  })
  .check(
    z.refine(({ size, pattern }) => pattern.length === size * size, {
      path: ['pattern'],
      error: "this doesn't fill a square of the rule's size",
    }),
  )

const ruleGroupDef = z.object({
  uid,
  name: or(text, ''),
  color: maybe(color),
  active: flag(true),
  isOptional: flag(false),
  requiredBiomeValues: list(text),
  biomeRequirementMode: or(integer, 0),
  rules: list(ruleDef),
})

const layerDef = z.object({
  uid,
  identifier: text,
  type: z.enum(['IntGrid', 'Entities', 'Tiles', 'AutoLayer']),
  gridSize: side,
  displayOpacity: or(fraction, 1),
  pxOffsetX: or(integer, 0),
  pxOffsetY: or(integer, 0),
  parallaxFactorX: or(number, 0),
  parallaxFactorY: or(number, 0),
  tilePivotX: or(number, 0),
  tilePivotY: or(number, 0),
  tilesetDefUid: maybe(uid),
  autoTilesetDefUid: maybe(uid),
  autoSourceLayerDefUid: maybe(uid),
  autoTilesKilledByOtherLayerUid: maybe(uid),
  biomeFieldUid: maybe(uid),
  intGridValues: list(
    z.object({
      value: whole(1, MAX_TILE_ID),
      identifier: maybe(text),
      color,
      groupUid: or(uid, 0),
      tile: maybeRect,
    }),
  ),
  intGridValuesGroups: list(z.object({ uid, identifier: maybe(text), color: maybe(color) })),
  autoRuleGroups: list(ruleGroupDef),
})

export const definitions = z.object({
  layers: z.array(layerDef),
  entities: list(entityDef),
  tilesets: list(tilesetDef),
  enums: list(enumDef),
  externalEnums: list(enumDef),
  levelFields: list(fieldDef),
})

const fieldInstance = z.object({
  defUid: uid,
  __value: z.optional(z.unknown()),
  realEditorValues: list(z.unknown()),
})

const entityInstance = z.object({
  iid: maybe(text),
  defUid: uid,
  px: pair,
  width: maybe(whole(0)),
  height: maybe(whole(0)),
  fieldInstances: list(fieldInstance),
})

const tileInstance = z.object({
  px: z.array(integer).check(z.minLength(2, 'this should hold two numbers')),
  t: tileId,
  f: or(whole(0, 3), 0),
  a: or(fraction, 1),
  d: list(integer),
})

const layerInstance = z.object({
  iid: maybe(text),
  layerDefUid: uid,
  __cWid: whole(0),
  __cHei: whole(0),
  visible: flag(true),
  pxOffsetX: or(integer, 0),
  pxOffsetY: or(integer, 0),
  seed: or(z.int(), 0),
  overrideTilesetUid: maybe(uid),
  optionalRules: list(uid),
  intGridCsv: list(whole(0, MAX_TILE_ID)),
  gridTiles: list(tileInstance),
  autoLayerTiles: list(tileInstance),
  entityInstances: list(entityInstance),
})

/** What the project's own file says of a level, even one that lies in another file. */
const levelHead = z.object({
  uid,
  iid: maybe(text),
  identifier: text,
  worldX: or(integer, 0),
  worldY: or(integer, 0),
  worldDepth: or(integer, 0),
  pxWid: whole(1),
  pxHei: whole(1),
  externalRelPath: maybe(text),
  useAutoIdentifier: flag(false),
})

export const levelBody = z.extend(levelHead, {
  bgColor: maybe(color),
  bgRelPath: maybe(text),
  bgPos: maybe(text),
  bgPivotX: or(number, 0.5),
  bgPivotY: or(number, 0.5),
  fieldInstances: list(fieldInstance),
  layerInstances: z.array(layerInstance),
})

const worldShape = {
  worldLayout: or(z.enum(['Free', 'GridVania', 'LinearHorizontal', 'LinearVertical']), 'Free'),
  worldGridWidth: or(whole(1), 256),
  worldGridHeight: or(whole(1), 256),
  defaultLevelWidth: or(whole(1), 256),
  defaultLevelHeight: or(whole(1), 256),
  levels: z.array(levelHead),
}

export const projectRoot = z.object({
  jsonVersion: text,
  iid: maybe(text),
  dummyWorldIid: maybe(text),
  nextUid: or(uid, 0),
  defaultGridSize: or(side, 16),
  defaultLevelBgColor: or(color, '#696A79'),
  externalLevels: flag(false),
  backupRelPath: maybe(text),
  flags: list(text),
  defs: definitions,
  ...worldShape,
  worlds: list(z.object({ iid: text, identifier: text, ...worldShape })),
})

export type TileRect = z.infer<typeof tileRect>
export type TilesetDef = z.infer<typeof tilesetDef>
export type EnumDef = z.infer<typeof enumDef>
export type FieldDef = z.infer<typeof fieldDef>
export type EntityDef = z.infer<typeof entityDef>
export type RuleDef = z.infer<typeof ruleDef>
export type LayerDef = z.infer<typeof layerDef>
export type Definitions = z.infer<typeof definitions>
export type FieldInstance = z.infer<typeof fieldInstance>
export type TileInstance = z.infer<typeof tileInstance>
export type LayerInstance = z.infer<typeof layerInstance>
export type LevelHead = z.infer<typeof levelHead>
export type LevelBody = z.infer<typeof levelBody>
export type ProjectRoot = z.infer<typeof projectRoot>
export type WorldDef = ProjectRoot['worlds'][number]
