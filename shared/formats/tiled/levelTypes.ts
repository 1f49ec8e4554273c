/** Tiled keeps types in its project file, so a level's own travel as JSON text in a property of the map. */
import { InputError } from '../../InputError'
import { EMPTY, flipsOf, tileIdOf, type Cell } from '../../level/cell'
import type { ObjectType } from '../../level/levelObject'
import type { EnumType } from '../../level/property'
import { ROLES } from '../../level/role'
import type { FormatHost } from '../format'
import { parseExactJson } from '../json/exactJson'
import { findClasses, loseMemberTypes, typeMembers, type Classes } from './classMembers'
import type { ObjectTarget } from './describeObject'
import {
  childOf,
  childrenOf,
  element,
  isList,
  isRecord,
  MAX_DEPTH,
  unless,
  type Element,
  type Syntax,
} from './document/element'
import { elementToJson, jsonToElement } from './document/jsonElements'
import { joinPieces } from './document/printDocument'
import { printJson } from './document/printJson'
import type { Lose } from './document/style'
import { TiledFile } from './document/TiledFile'
import { tileNamed } from './namedTiles'
import { describeProperties, readProperties } from './properties'
import { readGid, type TileSource } from './readObject'

function depthOf(value: unknown): number {
  let depth = 0
  for (let tier = [value]; tier.length > 0 && depth <= MAX_DEPTH; depth++) {
    tier = tier.flatMap((each): unknown[] => (typeof each === 'object' && each ? Object.values(each) : []))
  }
  return depth
}

function parseList(text: unknown): readonly unknown[] | undefined {
  try {
    const value = parseExactJson(text as string)
    return isList(value) && depthOf(value) <= MAX_DEPTH ? value : undefined
  } catch {
    return undefined
  }
}

export function readEnums(text: unknown): readonly EnumType[] | undefined {
  const isEnum = (each: unknown): each is EnumType =>
    isRecord(each) &&
    typeof each.name === 'string' &&
    isList(each.values) &&
    each.values.every((value) => typeof value === 'string')
  const list = parseList(text)
  return list?.every(isEnum) ? list.map(({ name, values }) => ({ name, values })) : undefined
}

export function enumsText(enums: readonly EnumType[]): string | undefined {
  return enums.length > 0 ? JSON.stringify(enums.map(({ name, values }) => ({ name, values }))) : undefined
}

/** The object types that a map's own property lists, as plain JSON. */
function listedObjectTypes(root: Element): readonly unknown[] | undefined {
  const listing = childrenOf(childOf(root, 'properties'), 'property').find(
    ({ attributes }) => attributes.get('name') === 'belfry:objectTypes',
  )
  return parseList(listing?.attributes.get('value'))
}

function objectTypeElements(listed: readonly unknown[] | undefined, path: string): Element[] | undefined {
  try {
    return listed?.map((value) => jsonToElement('objecttype', value, path))
  } catch (error) {
    if (error instanceof InputError) return undefined
    throw error
  }
}

/** Gives class members the types that JSON left out. The classes are also for `readObjectTypes`. */
export async function restoreMemberTypes(file: TiledFile, host: FormatHost): Promise<Classes> {
  const { root, path, syntax, warnings } = file
  const listed = listedObjectTypes(root)
  const holders = [...(syntax === 'json' ? [root] : []), ...(objectTypeElements(listed, path) ?? [])]
  const classes = await findClasses(holders, listed, { path, host }, (warning) => warnings.add(warning))
  if (syntax === 'json') typeMembers(root, classes)
  return classes
}

/** Names the class members whose types `restoreMemberTypes` won't find in the map that `root` describes. */
export async function loseUndefinedMemberTypes(
  root: Element,
  types: readonly ObjectType[],
  target: { path: string; host: FormatHost; syntax: Syntax; lose: Lose },
): Promise<void> {
  const defaults = types.flatMap(({ properties }) => describeProperties(properties, target.path) ?? [])
  const holders = target.syntax === 'json' ? [root, ...defaults] : defaults
  const classes = await findClasses(holders, listedObjectTypes(root), target)
  for (const holder of holders) loseMemberTypes(holder, classes, target.lose)
}

/** The gid gives the flips. It also stands in for a name that older maps lack, or whose tileset was renamed. */
function readLook(file: TiledFile, at: Element, tiles: TileSource): Cell {
  const name = file.text(at, 'tile')
  if (!name) return readGid(file, at, tiles)
  const gid = file.whole(at, 'gid', [0, 0xffffffff], 0)
  const named = tileNamed(name, tiles.tilesets)
  if (named) return (named | flipsOf(gid)) >>> 0
  const numbered = tiles.cellOf(gid)
  const look = numbered > 0 && tileIdOf(numbered) === parseInt(name, 10) ? numbered : EMPTY
  file.warn(
    `the object type "${file.text(at, 'name')}" looked like tile ${name}, a tileset that the map no longer has, so it ${look ? 'takes that tile of the tileset in its place' : 'has no look'}`,
  )
  return look
}

export function readObjectTypes(
  text: unknown,
  { path, warnings }: TiledFile,
  tiles: TileSource,
  classes: Classes,
): ObjectType[] | undefined {
  try {
    return objectTypeElements(parseList(text), path)?.map((at) => {
      typeMembers(at, classes)
      const file = new TiledFile(path, 'json', at, {}, warnings)
      const [linkProperty, matchProperty] = ['linkProperty', 'matchProperty'].map((key) =>
        at.attributes.has(key) ? file.text(at, key) : undefined,
      )
      const side = (key: string): number => Math.max(0, file.number(at, key, 0))
      return {
        name: file.text(at, 'name'),
        color: file.color(at, 'color') ?? '#a0a0a4',
        cell: readLook(file, at, tiles),
        role: file.choice(at, 'role', ROLES) ?? 'none',
        ...(linkProperty !== undefined && { linkProperty }),
        ...(matchProperty !== undefined && { matchProperty }),
        ...(at.attributes.has('width') && { size: { width: side('width'), height: side('height') } }),
        ...(at.attributes.has('x') && { pivot: { x: file.number(at, 'x', 0), y: file.number(at, 'y', 0) } }),
        properties: readProperties(file, at),
      }
    })
  } catch (error) {
    if (error instanceof InputError) return undefined
    throw error
  }
}

export function objectTypesText(
  types: readonly ObjectType[],
  { path, gidOf, nameTile, lose }: ObjectTarget,
): string | undefined {
  const described = types.map(
    ({ name, color, cell, role, linkProperty, matchProperty, size, pivot, properties }) => {
      const look = { gid: unless(0, gidOf?.(cell)), tile: nameTile?.(cell) }
      const type = element(
        'objecttype',
        { name, color, role, linkProperty, matchProperty, ...size, ...pivot, ...look },
        [describeProperties(properties, path)],
      )
      return elementToJson(type, (what) => lose?.(what))
    },
  )
  return types.length > 0 ? joinPieces(printJson(described, { indent: '', plainText: true })) : undefined
}
