/** JSON gives a class's members no types. They come from the level's object types, or else a Tiled project. */
import * as z from 'zod/mini'
import { sameJson } from '../../plainValues'
import type { FormatHost } from '../format'
import { childOf, childrenOf, type Element } from './document/element'
import { typeOfValue } from './document/jsonPropertyValue'
import type { Lose } from './document/style'
import { definitions, type Definitions } from './projectClasses'

interface MemberType {
  readonly type: string
  /** The enum or class that it belongs to. */
  readonly typeName?: string
}

/** By class, then by member. */
export type Classes = ReadonlyMap<string, ReadonlyMap<string, MemberType>>

/** The types that a plain JSON value can stand for. */
const FITTING: Readonly<Record<string, readonly string[]>> = {
  string: ['string', 'color', 'file'],
  int: ['int', 'float', 'object'],
}
const COLOR = /^(?:#(?:[\da-f]{2}){3,4})?$/i

function textOf({ attributes }: Element, name: string): string | undefined {
  const value = attributes.get(name)
  return typeof value === 'string' && value !== '' ? value : undefined
}

const propertiesOf = (owner: Element): Element[] => childrenOf(childOf(owner, 'properties'), 'property')
const statedType = (at: Element): MemberType => ({
  type: textOf(at, 'type') ?? 'string',
  typeName: textOf(at, 'propertytype'),
})

/** Outer ones first, so that a nested class can be given its name before its members are looked up. */
function classValuesIn(parent: Element, found: Element[] = []): Element[] {
  for (const child of parent.children) {
    const isValue = child.tag === 'property' || child.tag === 'item'
    if (isValue && child.attributes.get('type') === 'class') found.push(child)
    classValuesIn(child, found)
  }
  return found
}

export function classesOf(given: Definitions): Classes {
  const classes = new Map<string, Map<string, MemberType>>()
  for (const { name, members = [], properties = [] } of given) {
    const types = classes.get(name) ?? new Map<string, MemberType>()
    for (const { name, type = 'string', propertyType, propertytype } of [...members, ...properties]) {
      if (!types.has(name)) types.set(name, { type, typeName: propertyType || propertytype || undefined })
    }
    classes.set(name, types)
  }
  return classes
}

async function projectDefinitions(
  path: string,
  host: FormatHost,
  warn: (warning: string) => void,
): Promise<Definitions> {
  const projects = await host.readTiledProjects(path)
  for (const { problem } of projects) if (problem) warn(`${problem}, so its classes aren't used`)
  const all = projects.flatMap(({ classes }) => classes)
  const agreed = all.filter((one) => all.every((other) => other.name !== one.name || sameJson(other, one)))
  for (const { name } of all.filter((one) => !agreed.includes(one)))
    warn(`${path}: Tiled projects disagree about the class "${name}", so neither is used`)
  return agreed
}

/** The classes that the JSON values within `holders` need, in a file at `path` that has these object types. */
export async function findClasses(
  holders: readonly Element[],
  objectTypes: unknown,
  { path, host }: { path: string; host: FormatHost },
  warn: (warning: string) => void = () => {},
): Promise<Classes> {
  if (holders.every((holder) => classValuesIn(holder).length === 0)) return new Map()
  const own = z.safeParse(definitions, objectTypes).data ?? []
  return classesOf([...own, ...(await projectDefinitions(path, host, warn))])
}

/** The type that reading JSON gives a member: its class's, unless the value is of another kind. */
function typeFromJson(member: Element, owner: Element, classes: Classes): MemberType {
  const value = member.attributes.get('value')
  const plain = value === undefined ? statedType(member).type : typeOfValue(value)
  const defined = classes.get(statedType(owner).typeName ?? '')?.get(textOf(member, 'name') ?? '')
  const fits =
    defined &&
    (FITTING[plain] ?? [plain]).includes(defined.type) &&
    (defined.type !== 'color' || COLOR.test(value as string))
  return fits ? defined : { type: plain }
}

/** For a tree that was read from JSON. */
export function typeMembers(holder: Element, classes: Classes): void {
  for (const owner of classValuesIn(holder)) {
    for (const member of propertiesOf(owner)) {
      const { type, typeName } = typeFromJson(member, owner, classes)
      if (type !== 'string') member.attributes.set('type', type)
      if (typeName) member.attributes.set('propertytype', typeName)
    }
  }
}

/** For a tree that is to be written as JSON. */
export function loseMemberTypes(holder: Element, classes: Classes, lose: Lose): void {
  for (const owner of classValuesIn(holder)) {
    const isKept = (member: Element): boolean =>
      sameJson(typeFromJson(member, owner, classes), statedType(member))
    if (propertiesOf(owner).every(isKept)) continue
    const { typeName } = statedType(owner)
    const which = typeName ? `the class "${typeName}"` : 'a class with no name'
    lose(`the types of members of ${which}, which no object type or Tiled project gives`)
  }
}
