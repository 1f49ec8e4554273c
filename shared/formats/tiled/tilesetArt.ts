import { withFields } from '../../edit/tilesets/withFields'
import type { Size } from '../../level/geometry'
import type { Level } from '../../level/level'
import type { Tileset } from '../../level/tileset'
import { childOf, element, type Element } from './document/element'
import { factsOf, type Facts } from './facts'
import { oneOf, type Accept, type Notes, type OwnValues } from './properties'

/** The map that a tileset is read or written for, if any. */
export type MapShape = Pick<Level, 'layout' | 'tileWidth' | 'tileHeight'> | undefined

type Art = Pick<Tileset, 'art' | 'footprint'>

export const sizeText = (size: Size | undefined): string | undefined => size && `${size.width}x${size.height}`

const isGridSize = (size: Size | undefined): boolean => !!size && size.width > 0 && size.height > 0

export const aSize: Accept<Size> = (value) => {
  const [width = NaN, height = NaN] = typeof value === 'string' ? value.split('x').map(Number) : []
  const size = { width, height }
  return Number.isFinite(width + height) && sizeText(size) === value ? size : undefined
}

/** What a tileset's art is taken to be when no property says otherwise. */
export function usualArt(map: MapShape, isometricGrid?: Size): Art {
  if (isometricGrid) return { art: 'isometric', footprint: isometricGrid }
  if (!map || map.layout.kind === 'orthogonal') return { art: 'square' }
  const footprint = { width: map.tileWidth, height: map.tileHeight }
  return { art: map.layout.kind === 'hexagonal' ? 'hex' : 'isometric', footprint }
}

export function readArt(notes: Notes, tileset: Element, map: MapShape): Art & { facts: Facts } {
  const { file } = notes
  const grid = childOf(tileset, 'grid')
  const size = { width: file.number(grid, 'width', 0), height: file.number(grid, 'height', 0) }
  const isIsometric = file.text(grid, 'orientation') === 'isometric' && isGridSize(size)
  const usual = usualArt(map, isIsometric ? size : undefined)
  const stated = notes.own('art', oneOf(['square', 'isometric', 'hex']))
  const art = stated ?? usual.art
  const footprint = notes.own('footprint', aSize) ?? (art === 'square' ? undefined : usual.footprint)
  // It may have been written for another map, or to overrule the grid.
  const statesArt = (stated && (isIsometric || stated === usual.art)) || undefined
  return { art, footprint, facts: { statesArt, hasIsometricGrid: isIsometric || undefined } }
}

/** Isometric art has Tiled's own grid; only what that can't say needs a property. */
export function describeArt(tileset: Tileset, map: MapShape): { grid: Element | undefined; own: OwnValues } {
  const byMap = usualArt(map)
  // Art that has no footprint is read back with the map's.
  const { art, footprint = art === 'square' ? undefined : byMap.footprint } = tileset
  const needsGrid =
    art === 'isometric' && (byMap.art !== art || sizeText(byMap.footprint) !== sizeText(footprint))
  const grid = needsGrid && isGridSize(footprint) ? footprint : undefined
  const usual = usualArt(map, grid)
  const usualFootprint = art === 'square' ? undefined : usual.footprint
  return {
    grid: grid && element('grid', { orientation: 'isometric', width: grid.width, height: grid.height }),
    own: {
      art: art !== usual.art || factsOf(tileset).statesArt ? art : undefined,
      footprint: sizeText(footprint) === sizeText(usualFootprint) ? undefined : sizeText(footprint),
    },
  }
}

/** A shared tileset that says nothing of its art is drawn to suit each map that uses it. */
export function withArtFor(to: MapShape, from: MapShape, tileset: Tileset): Tileset {
  const { grid, own } = describeArt(tileset, from)
  if (grid || own.art || own.footprint || factsOf(tileset).hasIsometricGrid) return tileset
  const { art, footprint } = usualArt(to)
  return withFields(tileset, { art, footprint })
}
