import { childOf, childrenOf, type Element } from '../tiled/document/element'
import type { Lua } from './printLua'

export function textOf(at: Element | undefined, name: string): string | undefined {
  const value = at?.attributes.get(name)
  return typeof value === 'string' && value !== '' ? value : undefined
}

export function flagOf(at: Element, name: string): boolean | undefined {
  const value = at.attributes.get(name)
  return typeof value === 'boolean' ? value : undefined
}

/** Tiled gives a fraction six digits. From 10,000 on that would move things, so hundredths are always kept. */
export function rounded(value: number): number {
  return Number(Math.abs(value) < 1e4 ? value.toPrecision(6) : value.toFixed(2))
}

export function numberOf(at: Element | undefined, name: string): number | undefined {
  const value = Number(at?.attributes.get(name) ?? NaN)
  return Number.isFinite(value) ? rounded(value) : undefined
}

/** Red, green and blue, and then the alpha of one that isn't opaque. */
export function colorOf(at: Element, name: string): number[] | undefined {
  const [, alpha = 'ff', ...parts] = /^#?(..)?(..)(..)(..)$/.exec(textOf(at, name) ?? '') ?? []
  const channels = [...parts, alpha].map((digits) => parseInt(digits, 16))
  if (parts.length === 0 || channels.some(Number.isNaN)) return undefined
  return channels[3] === 255 ? channels.slice(0, 3) : channels
}

export function colorKeyOf(image: Element | undefined): string | undefined {
  return textOf(image, 'trans')?.replace(/^#?/, '#').toLowerCase()
}

function valueOf(property: Element): Lua {
  const value = property.attributes.get('value') as string | number | bigint | boolean
  switch (textOf(property, 'type')) {
    case 'class':
      return propertiesOf(property)
    case 'list':
      return childrenOf(property, 'item').map(valueOf)
    case 'object':
      return { id: value }
    case 'color':
      return String(value)
        .toLowerCase()
        .replace(/^#(?=.{6}$)/, '#ff')
    default:
      return value
  }
}

export function propertiesOf(owner: Element): Map<string, Lua> {
  const listed = childrenOf(childOf(owner, 'properties'), 'property')
  return new Map(listed.map((property) => [textOf(property, 'name') ?? '', valueOf(property)]))
}
