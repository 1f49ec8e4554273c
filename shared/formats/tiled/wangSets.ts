import { loneTilesOf, NO_WANG_ID, WANG_PLACES } from '../../edit/tilesets/wangMarks'
import { isForHexagons } from '../../edit/tilesets/wangTypes'
import { MAX_TILE_ID } from '../../level/cell'
import { HEX_WANG_TYPES, type WangColor, type WangId, type WangSet, type WangType } from '../../level/tileset'
import { defined } from '../../plainValues'
import { childOf, childrenOf, element, isList, ownedBy, type Element } from './document/element'
import type { TiledFile } from './document/TiledFile'
import { jsonValue } from './document/values'
import { describeProperties, Notes, oneOf, readProperties } from './properties'

export const TILE_IDS = [0, MAX_TILE_ID] as const
const MOST_COLORS = 255
const OPTIONAL_TILE_IDS = [-1, MAX_TILE_ID] as const

function readColor(file: TiledFile, at: Element): WangColor {
  return file.claim(
    at,
    defined({
      name: file.text(at, 'name'),
      className: file.text(at, 'class') || undefined,
      color: file.color(at, 'color') ?? '#ff0000',
      tileId: file.whole(at, 'tile', OPTIONAL_TILE_IDS, -1),
      probability: file.number(at, 'probability', 1),
      properties: readProperties(file, at),
    }),
  )
}

function readWangId(file: TiledFile, at: Element): WangId {
  const sides = jsonValue(at, 'wangid', at.attributes.get('wangid') ?? '')
  const isColor = (side: unknown): side is number =>
    Number.isInteger(side) && Number(side) >= 0 && Number(side) <= MOST_COLORS
  if (isList(sides) && sides.length === 8 && sides.every(isColor)) return sides
  return file.fail(at, `a wangid should be eight colour numbers, from 0 to ${MOST_COLORS}`)
}

/** Before Tiled 1.5 a set had separate edge and corner colours. Such a set is only kept. */
function isOldStyle(set: Element): boolean {
  return !!(childOf(set, 'wangedgecolor') ?? childOf(set, 'wangcornercolor'))
}

/**
 * Tiled drops a tile that has no marks. In its files, a hexagon's lone tile has its colour in the two places that
 * hexagons don't use.
 */
function loneWangId(type: WangType, color: number): WangId {
  return NO_WANG_ID.map((_, place) => (WANG_PLACES[type].includes(place) ? 0 : color))
}

function standsForLone(type: WangType, wangId: WangId): boolean {
  return isForHexagons(type) && String(wangId) === String(loneWangId(type, Math.max(...wangId)))
}

function storedWangIds(set: WangSet): [string, WangId][] {
  const stored = Object.entries(set.wangIds)
  if (!isForHexagons(set.type)) return stored
  const lone = loneTilesOf(set)
  return stored.flatMap(([id, wangId]): [string, WangId][] => {
    const color = lone.get(Number(id))
    if (color) return [[id, loneWangId(set.type, Math.min(color, set.colors.length))]]
    return standsForLone(set.type, wangId) ? [] : [[id, wangId]]
  })
}

export function readWangSets(file: TiledFile, tileset: Element): WangSet[] {
  const sets = childrenOf(childOf(tileset, 'wangsets'), 'wangset').filter((set) => !isOldStyle(set))
  return sets.map((at) => {
    const colors = childrenOf(at, 'wangcolor').map((color) => readColor(file, color))
    const notes = new Notes(file, at)
    const type =
      notes.own('type', oneOf(HEX_WANG_TYPES)) ?? file.choice(at, 'type', ['edge', 'corner']) ?? 'mixed'
    const wangIds = childrenOf(at, 'wangtile').map((tile) => {
      const wangId = readWangId(file, tile)
      return [
        file.whole(tile, 'tileid', TILE_IDS),
        standsForLone(type, wangId) ? NO_WANG_ID : wangId,
      ] as const
    })
    return file.claim(
      at,
      defined({
        name: file.text(at, 'name'),
        className: file.text(at, 'class') || undefined,
        type,
        tileId: file.whole(at, 'tile', OPTIONAL_TILE_IDS, -1),
        colors,
        wangIds: Object.fromEntries(wangIds),
        properties: notes.properties,
      }),
    )
  })
}

export function describeWangSet(set: WangSet, path: string): Element {
  const colors = set.colors.map((each) => {
    const { name, className, color, tileId, probability, properties } = each
    const attributes = { name, class: className, color, tile: tileId, probability }
    return ownedBy(each, element('wangcolor', attributes, [describeProperties(properties, path)]))
  })
  const tiles = storedWangIds(set).map(([id, wangid]) => element('wangtile', { tileid: Number(id), wangid }))
  const hexType = isForHexagons(set.type) ? set.type : undefined
  const attributes = {
    name: set.name,
    class: set.className,
    type: hexType ? 'mixed' : set.type,
    tile: set.tileId,
  }
  return ownedBy(
    set,
    element('wangset', attributes, [
      ...colors,
      ...tiles,
      describeProperties(set.properties, path, { type: hexType }),
    ]),
  )
}
