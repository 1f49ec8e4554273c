import type { Annotated } from '../../level/property'
import type { Attributes, Element } from './document/element'
import type { TiledFile } from './document/TiledFile'
import { factsOf, type Facts } from './facts'

/** The class of an object or a tile, which Tiled has called both `type` and `class`. */
export function readClass(file: TiledFile, at: Element): { className: string | undefined; facts: Facts } {
  const saysClass =
    at.attributes.has('class') && (file.text(at, 'class') !== '' || !at.attributes.has('type'))
  return {
    className: file.text(at, saysClass ? 'class' : 'type') || undefined,
    facts: saysClass ? { saysClass } : {},
  }
}

export function describeClass(owner: Annotated, className: string | undefined): Attributes {
  return factsOf(owner).saysClass ? { class: className } : { type: className }
}
