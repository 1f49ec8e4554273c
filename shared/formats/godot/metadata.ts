import type { Property, PropertyValue } from '../../level/property'
import { absoluteToStored } from '../assets/storedPaths'
import type { Fields, SceneNode } from './SceneFile'
import { array, color, dictionary, float, string } from './variants'

export interface ValueTarget {
  /** The scene's file. */
  readonly path: string
  /** The path to an object's node from the one that has the value. Tiles have none. */
  readonly pathTo?: (objectId: number) => string | undefined
}

export function variantOf(property: PropertyValue, target: ValueTarget): string {
  switch (property.type) {
    case 'string':
    case 'enum':
      return string(property.value)
    case 'file':
      return string(absoluteToStored(property.value, target.path))
    case 'color':
      return color(property.value || '#00000000')
    case 'bool':
      return String(property.value)
    case 'int':
      return String(property.value)
    case 'float':
      return float(property.value)
    case 'class':
      return dictionary(property.value.map((member) => [member.name, variantOf(member, target)]))
    case 'list':
      return array(property.value.map((item) => variantOf(item, target)))
    case 'object':
      if (property.level === undefined) return `NodePath(${string(target.pathTo?.(property.value) ?? '')})`
      return dictionary([
        ['level', string(property.level)],
        ['object', String(property.value)],
      ])
  }
}

/** Godot refuses any other, and its inspector hides one that starts with an underscore. */
const isMetadataName = (name: string): boolean => /^(?!belfry_)[A-Za-z]\w*$/.test(name)

/** A node's properties, and what Belfry says of it. */
export interface Annotation {
  readonly node: SceneNode
  /** By name without the prefix. */
  readonly own: Fields
  readonly properties: readonly Property[]
}

/** Properties whose names can't be metadata's go in one dictionary. */
export function annotate({ node, own, properties }: Annotation, target: ValueTarget): void {
  for (const [name, value] of Object.entries(own)) node.fields[`metadata/belfry_${name}`] = value
  const others: [string, string][] = []
  for (const property of properties) {
    if (isMetadataName(property.name)) node.fields[`metadata/${property.name}`] = variantOf(property, target)
    else others.push([property.name, variantOf(property, target)])
  }
  if (others.length > 0) node.fields['metadata/belfry_properties'] = dictionary(others)
}
