import type { Annotated } from '../../level/property'
import type { Element } from './document/element'
import type { TiledFile } from './document/TiledFile'
import { factsOf, NO_FACTS, type Facts } from './facts'

/** The class of an object or a tile, which Tiled has called both `type` and `class`. */
export function readClass(file: TiledFile, at: Element): { className: string | undefined; facts: Facts } {
  const saysClass =
    at.attributes.has('class') && (file.text(at, 'class') !== '' || !at.attributes.has('type'))
  return {
    className: file.text(at, saysClass ? 'class' : 'type') || undefined,
    facts: saysClass ? { saysClass } : NO_FACTS,
  }
}

export const classAttributeOf = (owner: Annotated): string => (factsOf(owner).saysClass ? 'class' : 'type')
