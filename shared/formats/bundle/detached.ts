import type { Level } from '../../level/level'
import type { Kept } from '../../level/property'
import type { ImageRef, Tileset } from '../../level/tileset'
import { defined, fieldOf, isPlainObject, mapSame, withParts } from '../../plainValues'
import { factsOf } from '../tiled/facts'
import { embedded } from '../tiled/sharedTileset'

/** What becomes of each file that a level names. */
export interface Relocation {
  image(image: ImageRef): string
  property(path: string): string
  /** A tileset or a template, whose content the level holds from now on. */
  absorbed?(path: string, isMissing: boolean): void
}

/** These only hold while a level stays among the files that it was read from. */
const TIES = ['template', 'inherited', 'source', 'exportTarget']

function withoutTies(kept: Kept, relocation: Relocation): Kept {
  const facts = factsOf({ kept })
  if (facts.template) relocation.absorbed?.(facts.template.$path, false)
  if (!TIES.some((key) => key in facts)) return kept
  return { ...kept, tiled: Object.fromEntries(Object.entries(facts).filter(([key]) => !TIES.includes(key))) }
}

function standingAlone(tileset: Tileset, relocation: Relocation): Tileset {
  if (!tileset.file) return tileset
  relocation.absorbed?.(tileset.file, !!tileset.missing)
  return embedded(tileset)
}

/**
 * The level holding its own tilesets and templates, with its other files where `relocation` says. It goes by
 * the shape of what it finds, since properties and images may be on any part.
 */
export function detached(level: Level, relocation: Relocation): Level {
  function visit(value: unknown, key?: string): unknown {
    if (Array.isArray(value)) return mapSame(value, (item) => visit(item))
    if (key === 'skyImage' && value) return relocation.image({ path: value as string, width: 0, height: 0 })
    if (!isPlainObject(value) || key === 'rim' || fieldOf(value, 'bands')) return value
    if (key === 'kept') return withoutTies(value as Kept, relocation)
    const parts = Object.fromEntries(Object.entries(value).map(([name, part]) => [name, visit(part, name)]))
    if (key === 'image') parts.path = relocation.image(value as unknown as ImageRef)
    if (value.type === 'file' && value.value) parts.value = relocation.property(value.value as string)
    return withParts(value, defined(parts))
  }
  const tilesets = mapSame(level.tilesets, (tileset) => standingAlone(tileset, relocation))
  return visit(withParts(level, { tilesets })) as Level
}
