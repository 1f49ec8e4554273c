/** The built-in tileset goes into a map as an ordinary one, marked so that it is known again. */
import { builtInSheetBytes } from '../../draw/builtInArt'
import { BUILT_IN_TILESET } from '../../level/builtInTiles'
import type { Property } from '../../level/property'
import type { Tileset, WangSet } from '../../level/tileset'
import type { FormatHost } from '../format'
import { Fingerprint } from './Fingerprint'
import { readReferenced } from './loadTemplates'
import type { MapShape } from './tilesetArt'

const MARK: Property = { name: 'belfry:builtIn', type: 'bool', value: true }

/** Tiled drops a Wang tile that has no colour at all. */
function withoutBlankTiles(set: WangSet): WangSet {
  return {
    ...set,
    wangIds: Object.fromEntries(Object.entries(set.wangIds).filter(([, sides]) => sides.some(Boolean))),
  }
}

/** The built-in tileset over a copy of its sheet. It is only scaled where the map's cells need that. */
export function exportedBuiltIn(sheetPath: string, map: NonNullable<MapShape>): Tileset {
  const { sheet, tileWidth, tileHeight, fitToCell } = BUILT_IN_TILESET
  return {
    ...BUILT_IN_TILESET,
    sheet: { ...sheet!, image: { ...sheet!.image, path: sheetPath } },
    fitToCell: map.tileWidth === tileWidth && map.tileHeight === tileHeight ? undefined : fitToCell,
    wangSets: BUILT_IN_TILESET.wangSets.map(withoutBlankTiles),
    properties: [MARK],
  }
}

/** One that has been changed in Tiled, or whose sheet has been repainted, is the user's own from then on. */
export async function isBuiltIn(tileset: Tileset, host: FormatHost): Promise<boolean> {
  const { sheet, properties } = tileset
  if (!sheet || !properties.some(({ name }) => name === MARK.name)) return false
  const content = (each: Tileset): string =>
    Fingerprint.of({
      ...each,
      slot: 0,
      fitToCell: undefined,
      kept: undefined,
      wangSets: each.wangSets.map(withoutBlankTiles),
    })
  const asExported = exportedBuiltIn(sheet.image.path, { ...tileset, layout: { kind: 'orthogonal' } })
  if (content(tileset) !== content(asExported)) return false
  const [found, ours] = [await readReferenced(sheet.image.path, host), await builtInSheetBytes()]
  return !found || (found.length === ours.length && found.every((byte, i) => byte === ours[i]))
}
