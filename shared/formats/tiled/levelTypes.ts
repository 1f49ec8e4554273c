/** Tiled keeps types in its project file, so a level's own travel as JSON text in a property of the map. */
import { InputError } from '../../InputError'
import type { ObjectType } from '../../level/levelObject'
import type { EnumType } from '../../level/property'
import { ROLES } from '../../level/role'
import { parseExactJson } from '../json/exactJson'
import type { ObjectTarget } from './describeObject'
import { element, isList, isRecord, MAX_DEPTH, unless } from './document/element'
import { elementToJson, jsonToElement } from './document/jsonElements'
import { joinPieces } from './document/printDocument'
import { printJson } from './document/printJson'
import { TiledFile } from './document/TiledFile'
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

export function readObjectTypes(
  text: unknown,
  { path, warnings }: TiledFile,
  tiles: TileSource,
): ObjectType[] | undefined {
  try {
    return parseList(text)?.map((value) => {
      const at = jsonToElement('objecttype', value, path)
      const file = new TiledFile(path, 'json', at, {}, warnings)
      return {
        name: file.text(at, 'name'),
        color: file.color(at, 'color') ?? '#a0a0a4',
        cell: readGid(file, at, tiles),
        role: file.choice(at, 'role', ROLES) ?? 'none',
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
  { path, gidOf, lose }: ObjectTarget,
): string | undefined {
  const described = types.map(({ name, color, cell, role, properties }) => {
    const type = element('objecttype', { name, color, role, gid: unless(0, gidOf?.(cell)) }, [
      describeProperties(properties, path),
    ])
    return elementToJson(type, (what) => lose?.(what))
  })
  return types.length > 0 ? joinPieces(printJson(described, { indent: '', plainText: true })) : undefined
}
