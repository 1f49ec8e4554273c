/** A Tiled project's classes and enums, as object types and enums. */
import { freeSlot } from '../../edit/tilesets/addTileset'
import { InputError } from '../../InputError'
import { BUILT_IN_SLOT } from '../../level/builtInTiles'
import { EMPTY, flipsOf, makeCell, MAX_TILE_ID, tileIdOf } from '../../level/cell'
import type { Level } from '../../level/level'
import type { ObjectType } from '../../level/levelObject'
import type { EnumType } from '../../level/property'
import { tilesetOf } from '../../level/tileRoles'
import { defined, isPlainObject, type Fields } from '../../plainValues'
import { absoluteToStored, storedToAbsolute } from '../assets/storedPaths'
import type { FormatHost } from '../format'
import { exactJson, parseExactJson } from '../json/exactJson'
import { classesOf } from '../tiled/classMembers'
import { element } from '../tiled/document/element'
import type { Lose } from '../tiled/document/style'
import { TiledFile } from '../tiled/document/TiledFile'
import { objectTypesText, readObjectTypes } from '../tiled/levelTypes'
import { definitions } from '../tiled/projectClasses'
import { readTilesetFile } from '../tiled/tilesetFile'
import type { Member, PropertyType, TiledProject } from './tiledProject'

/** Tiled drops a class's unknown keys when it saves, but keeps its members. This one holds the role and the look. */
const OWN_MEMBER = 'belfry:type'

export const isEnum = ({ type }: PropertyType): boolean => !type || type === 'enum'

/** A class that is only for maps, layers or tilesets is no kind of object. */
const isObjectType = ({ type, useAs }: PropertyType): boolean =>
  type === 'class' && (useAs?.some((use) => ['object', 'tile', 'property'].includes(use)) ?? true)

const readEnum = ({ name, values = [] }: PropertyType): EnumType => ({ name, values })

function ownFieldsOf({ members }: PropertyType): Fields {
  try {
    const fields = parseExactJson(members?.find(({ name }) => name === OWN_MEMBER)?.value as string)
    return isPlainObject(fields) ? fields : {}
  } catch {
    return {}
  }
}

/** Without its look. `undefined` if a member can't be read. */
function readClass(
  type: PropertyType,
  { source, json }: TiledProject,
  warnings: Set<string>,
): ObjectType | undefined {
  const { tileset: _tileset, tile: _tile, flips: _flips, ...own } = ownFieldsOf(type)
  const properties = (type.members ?? [])
    .filter(({ name }) => name !== OWN_MEMBER)
    .map(({ propertyType, ...rest }) => ({ propertytype: propertyType, ...rest }))
  const color = typeof type.color === 'string' ? type.color.replace(/^#ff(?=.{6}$)/i, '#') : undefined
  const file = new TiledFile(source.path, 'json', element('project'), {}, warnings)
  const classes = classesOf(definitions.safeParse(json.propertyTypes).data ?? [])
  const text = exactJson([{ ...own, name: type.name, color, properties }])
  return readObjectTypes(text, file, { cellOf: () => EMPTY, tilesets: [] }, classes)?.[0]
}

/** The look, in a level that has gained its tileset if need be. */
async function readLook(type: PropertyType, path: string, level: Level, host: FormatHost) {
  const { tileset: stored, tile, flips } = ownFieldsOf(type)
  if (typeof tile !== 'number' || !Number.isInteger(tile) || tile < 0 || tile > MAX_TILE_ID)
    return { level, cell: EMPTY }
  const cellIn = (slot: number): number => makeCell(slot, tile, flipsOf(Number(flips)))
  if (typeof stored !== 'string') return { level, cell: cellIn(BUILT_IN_SLOT) }
  const file = storedToAbsolute(stored, path)
  const known = level.tilesets.find((tileset) => tileset.file === file)
  if (known) return { level, cell: cellIn(known.slot) }
  const bytes = await host.readAsset(file)
  if (!bytes) throw InputError.inFile(file, 'this tileset is missing')
  const { tileset } = await readTilesetFile({ path: file, bytes }, host, freeSlot(level), level)
  return { level: { ...level, tilesets: [...level.tilesets, tileset] }, cell: cellIn(tileset.slot) }
}

/** The template, with the project's types and enums. Of two with one name the first counts, as in Tiled. */
export async function readProjectTypes(
  tiled: TiledProject,
  template: Level,
  host: FormatHost,
  warnings: string[],
): Promise<Level> {
  const { path } = tiled.source
  const all = (tiled.json.propertyTypes ?? []).filter(
    ({ name }, i, list) => name !== '' && list.findIndex((other) => other.name === name) === i,
  )
  const notes = new Set<string>()
  const objectTypes: ObjectType[] = []
  let level = template
  for (const definition of all.filter(isObjectType)) {
    const type = readClass(definition, tiled, notes)
    if (!type) {
      notes.add(
        `${path}: the class "${definition.name}" has a member that Belfry can't read, so it isn't used`,
      )
      continue
    }
    const look = await readLook(definition, path, level, host).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error
      notes.add(`${error.message}, so the type "${type.name}" has no look`)
      return { level, cell: EMPTY }
    })
    level = look.level
    objectTypes.push({ ...type, cell: look.cell })
  }
  warnings.push(...notes)
  return { ...level, objectTypes, enums: all.filter(isEnum).map(readEnum) }
}

function describeLook({ name, cell }: ObjectType, level: Level, path: string, lose: Lose): Fields {
  const tileset = cell ? tilesetOf(level, cell) : undefined
  if (!tileset) return {}
  if (tileset.slot !== BUILT_IN_SLOT && !tileset.file) {
    lose(`the look of the type "${name}" in the Tiled project, since its tileset has no file of its own`)
    return {}
  }
  const stored = tileset.file && absoluteToStored(tileset.file, path)
  return { tileset: stored, tile: tileIdOf(cell), flips: flipsOf(cell) || undefined }
}

/** The keys of a class that Belfry edits. `level` has the tileset of its look. */
export function describeClass(type: ObjectType, level: Level, path: string, lose: Lose): PropertyType {
  const [described] = parseExactJson(objectTypesText([type], { path, lose })!) as Fields[]
  const { name: _name, color: _color, properties = [], role, ...rest } = described!
  const own = defined({
    role: role === 'none' ? undefined : role,
    ...rest,
    ...describeLook(type, level, path, lose),
  })
  const members = (properties as Member[]).map(({ name, propertytype, ...member }): Member =>
    defined({ name, propertyType: propertytype, ...member }),
  )
  if (Object.keys(own).length > 0) members.push({ name: OWN_MEMBER, type: 'string', value: exactJson(own) })
  return { color: type.color.replace(/^#(?=.{6}$)/, '#ff'), members, name: type.name, type: 'class' }
}
