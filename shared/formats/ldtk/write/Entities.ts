import { tileIdOf } from '../../../level/cell'
import type { Point } from '../../../level/geometry'
import { allObjects } from '../../../level/layerTree'
import type { Level } from '../../../level/level'
import type { LevelObject, ObjectType } from '../../../level/levelObject'
import { localBounds } from '../../../level/objectOutline'
import type { Property } from '../../../level/property'
import { tilesetOf } from '../../../level/tileRoles'
import { groupBy } from '../../../plainValues'
import { absoluteToStored, storedToAbsolute } from '../../assets/storedPaths'
import { sheetSizeOf } from '../Catalog'
import { kindOf, openMotionFields } from '../fields'
import { FIT_BY_RENDER_MODE } from '../read/EntityArt'
import type { EntityDef, EnumDef, TileRect } from '../schema'
import { isBefore } from '../version'
import { BLANK_ENTITY } from './blanks'
import { planFields, type EnumName, type Field } from './describeFields'
import { agreed, counterparts, identifiersOf } from './naming'
import type { Sheets } from './Sheets'
import type { Target } from './target'

const NEW_COLOR = '#94d9b3'

export interface Enum extends EnumName {
  readonly values: readonly string[]
  readonly json: object
}

function describeEnumValues(values: readonly string[], def: EnumDef | undefined, version: string): object[] {
  const stored = counterparts(values, def?.values ?? [], ({ id }) => id)
  return values.map((id, i) => {
    const { color = 0x94d9b3, tileRect = null, tileId = null } = stored[i] ?? {}
    return { id, ...(isBefore(version, '1.3') ? { tileId } : { tileRect }), color }
  })
}

/** By name. */
export function planEnums(target: Target): Map<string, Enum> {
  const { template, levels, original, uids, losses, path, version } = target
  const stored = [...(original?.defs.enums ?? []), ...(original?.defs.externalEnums ?? [])]
  const all = [
    ...groupBy(
      [template, ...levels].flatMap(({ enums }) => enums),
      ({ name }) => name,
    ).values(),
  ].map((copies) => agreed(copies))
  const identifiers = identifiersOf(
    all.map(({ name }) => name),
    stored,
  )
  const defs = counterparts(identifiers, stored, ({ identifier }) => identifier)
  return new Map(
    all.map(({ name, values }, i) => {
      const [def, identifier] = [defs[i], identifiers[i]!]
      const uid = def?.uid ?? uids.fresh()
      const file = def?.externalRelPath
      if (identifier !== name) losses.name('the spelling of %', name)
      if (
        file &&
        (identifier !== def.identifier || values.join('\n') !== def.values.map(({ id }) => id).join('\n'))
      )
        losses.name('the changes to %, once LDtk reads that enum from its own file again', name)
      const json = {
        identifier,
        uid,
        values: describeEnumValues(values, def, version),
        iconTilesetUid: def?.iconTilesetUid ?? null,
        externalRelPath: file ? absoluteToStored(storedToAbsolute(file, original!.path), path) : null,
        externalFileChecksum: null,
        tags: [],
      }
      return [name, { uid, identifier, isExternal: !!file, values, json }]
    }),
  )
}

export interface Entity {
  readonly uid: number
  readonly type: ObjectType
  readonly fields: readonly Field[]
  readonly json: object
}

/** Every entity has a type, so objects without one are sorted by their look. */
export function typeNameOf(level: Level, object: LevelObject): string {
  if (object.className) return object.className
  const tileset = object.shape === 'tile' && tilesetOf(level, object.cell)
  return tileset
    ? `${tileset.name}_${tileIdOf(object.cell)}`
    : object.shape[0]!.toUpperCase() + object.shape.slice(1)
}

interface Owned<T> {
  readonly level: Level
  readonly item: T
}

function typeFor(name: string, { level, item: object }: Owned<LevelObject>): Owned<ObjectType> {
  const cell = object.shape === 'tile' ? object.cell : 0
  return { level, item: { name, color: NEW_COLOR, cell, role: 'none', properties: [] } }
}

function describePicture(
  { level, item: { cell } }: Owned<ObjectType>,
  rect: TileRect | null,
  isRound: boolean,
  sheets: Sheets,
  version: string,
): object {
  const fit = tilesetOf(level, cell)?.tiles[tileIdOf(cell)]?.fit
  const sheet = rect && sheets.all.find(({ uid }) => uid === rect.tilesetUid)
  const step = (at: number): number =>
    Math.floor((at - sheet!.padding) / (sheet!.tileGridSize + sheet!.spacing))
  return {
    tileOpacity: fit?.opacity ?? 1,
    fillOpacity: rect ? 0.08 : 0.5,
    renderMode: rect ? 'Tile' : isRound ? 'Ellipse' : 'Rectangle',
    tilesetId: rect?.tilesetUid ?? null,
    tileRenderMode: [...FIT_BY_RENDER_MODE].find(([, mode]) => mode === fit?.mode)?.[0] ?? 'Stretch',
    ...(isBefore(version, '1.0')
      ? { tileId: sheet && step(rect.y) * sheetSizeOf(sheet).columns + step(rect.x) }
      : { tileRect: rect }),
    nineSliceBorders: fit?.borders ?? [],
  }
}

/** By the name that `typeNameOf` gives. */
export function planEntities(
  target: Target,
  sheets: Sheets,
  enums: ReadonlyMap<string, EnumName>,
): Map<string, Entity> {
  const { template, levels, original, uids, losses, version } = target
  const stored: readonly EntityDef[] = original?.defs.entities ?? []
  const owned = <T>(holders: readonly Level[], itemsOf: (level: Level) => readonly T[]): Owned<T>[] =>
    holders.flatMap((level) => itemsOf(level).map((item) => ({ level, item })))
  const objects = groupBy(owned(levels, allObjects), ({ level, item }) => typeNameOf(level, item))
  const copies = groupBy(
    owned([template, ...levels], ({ objectTypes }) => objectTypes),
    ({ item }) => item.name,
  )
  const types = [
    ...[...copies.values()].map((alike) =>
      agreed(alike, ({ level, item }) => ({ ...item, cell: sheets.rectOf(level, item.cell) })),
    ),
    ...[...objects].filter(([name]) => !copies.has(name)).map(([name, [first]]) => typeFor(name, first!)),
  ]
  const identifiers = identifiersOf(
    types.map(({ item }) => item.name),
    stored,
  )
  const defs = counterparts(identifiers, stored, ({ identifier }) => identifier)
  return new Map(
    types.map((owner, i) => {
      const { level, item: type } = owner
      const [def, identifier, members] = [defs[i], identifiers[i]!, objects.get(type.name) ?? []]
      const uid = def?.uid ?? uids.fresh()
      const [first] = members
      // These stay, whether or not any entity uses them.
      const open = openMotionFields(def?.fieldDefs ?? [], type.role).map((field): Property => ({
        name: field.identifier,
        type: kindOf(field) === 'Int' ? 'int' : 'float',
        value: 0,
      }))
      const fields = planFields(
        type.properties,
        [...open, ...members.flatMap(({ item }) => item.properties)],
        def?.fieldDefs ?? [],
        enums,
        target,
      )
      const box = type.size ?? def ?? (first && localBounds(first.level, first.item))
      const pivot: Point = type.pivot ?? { x: def?.pivotX ?? 0, y: def?.pivotY ?? 0 }
      if (identifier !== type.name && copies.has(type.name)) losses.name('the spelling of %', type.name)
      const json = {
        identifier,
        uid,
        ...BLANK_ENTITY,
        width: Math.round(box?.width || level.tileWidth),
        height: Math.round(box?.height || level.tileWidth),
        color: `#${type.color.slice(-6).toUpperCase()}`,
        ...describePicture(
          owner,
          sheets.rectOf(level, type.cell),
          def ? def.renderMode === 'Ellipse' : first?.item.shape === 'ellipse',
          sheets,
          version,
        ),
        pivotX: pivot.x,
        pivotY: pivot.y,
        fieldDefs: fields.map((field) => field.json),
      }
      return [type.name, { uid, type, fields, json }]
    }),
  )
}
