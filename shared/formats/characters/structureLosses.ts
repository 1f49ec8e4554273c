import { BUILT_IN_SLOT } from '../../level/builtInTiles'
import { isFlat } from '../../level/heights'
import type { Layer } from '../../level/layer'
import { allLayers, layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { sameJson } from '../../plainValues'
import type { WriteOptions } from '../format'
import { countOf, FOREIGN_KEYS, listOf } from '../phrases'

type Described = 'width' | 'height' | 'tilesets' | 'layers' | 'objectTypes' | 'enums' | 'properties' | 'kept'
type Bookkeeping = 'stacks' | 'nextLayerId' | 'nextObjectId' | 'rim' | 'aside' | 'sharedFingerprints'
type Setting = Exclude<keyof Level, Described | Bookkeeping>

const SETTINGS: Readonly<Record<Setting, (level: Level) => string>> = {
  name: ({ name }) => `the name “${name}”`,
  className: () => "the level's class",
  tileWidth: () => 'the tile size',
  tileHeight: () => 'the tile size',
  trim: () => 'the size in pixels',
  origin: () => "the grid's origin",
  layout: ({ layout }) => `the ${layout.kind} layout`,
  renderOrder: () => 'the drawing order',
  wrap: ({ wrap }) => (wrap ? 'wrapping at the sides' : 'the closed sides (this format always wraps)'),
  neighbours: ({ neighbours }) => `movement to ${neighbours} neighbours`,
  mode: ({ mode }) => `${mode} mode`,
  physics: () => 'the changed physics',
  heroTiles: () => "the hero's own tiles",
  bottomEdge: () => 'the pit below the last row',
  slack: () => 'the slack that players are owed',
  heights: () => 'the heights',
  steps: () => 'how far a walker may climb and drop',
  light: ({ light }) => `the light from the ${light}`,
  cliffTile: () => 'the tile on the cliffs',
  shadows: () => 'the shadow settings',
  backgroundColor: () => 'the background colour',
  ruleSets: () => 'the rules',
  towerColors: () => "the tower's colours",
  towerLook: () => "the tower's look (its top, base, sky and size)",
}

const some = (count: number, one: string, many?: string): string[] =>
  count > 0 ? [countOf(count, one, many)] : []

function layerLosses(level: Level, plain: Level): string[] {
  const settingsOf = (layer: Layer): unknown => ({
    ...layer,
    id: 0,
    cells: null,
    properties: null,
    kept: null,
  })
  const tileLayers = layersOfType(level, 'tiles').map(({ layer }) => layer)
  const differing = tileLayers.filter(
    (layer, i) => !plain.layers[i] || !sameJson(settingsOf(layer), settingsOf(plain.layers[i])),
  )
  const objectLayers = layersOfType(level, 'objects')
  const names = listOf(differing.map(({ name }) => `“${name}”`))
  return [
    ...(differing.length > 0
      ? [`the ${differing.length > 1 ? 'layers' : 'layer'} ${names}, apart from the cells`]
      : []),
    ...some(objectLayers.length, 'object layer'),
    ...some(objectLayers.flatMap(({ layer }) => layer.objects).length, 'object'),
    ...some(layersOfType(level, 'image').length, 'image layer'),
    ...some(layersOfType(level, 'group').length, 'layer group'),
  ]
}

const KEPT_FORMATS = new Map([
  ['tower', "the tower file's own keys and layout"],
  ['level', FOREIGN_KEYS],
  ['tiled', "the details that only Tiled's files hold"],
])

/** Everything but cells in which `level` differs from `plain`, the empty level that its file would read as. */
export function structureLosses(given: Level, plain: Level, { fromProject = [] }: WriteOptions): string[] {
  const level: Level = { ...given, ...Object.fromEntries(fromProject.map((key) => [key, plain[key]])) }
  const settings = (Object.keys(SETTINGS) as Setting[]).filter((key) =>
    key === 'heights' ? !isFlat(level) : !sameJson(level[key], plain[key]),
  )
  const tilesets = level.tilesets.filter(
    ({ slot }) => slot !== BUILT_IN_SLOT && !plain.tilesets.some((held) => held.slot === slot),
  )
  const owners = [level, ...allLayers(level).map(({ layer }) => layer)]
  const properties = owners.flatMap((owner) => owner.properties)
  const kept = [...new Set(owners.flatMap((owner) => Object.keys(owner.kept ?? {})))].filter(
    (format) => !plain.kept?.[format],
  )
  return [
    ...layerLosses(level, plain),
    ...(tilesets.length > 0
      ? [
          `the ${tilesets.length > 1 ? 'tilesets' : 'tileset'} ${listOf(tilesets.map(({ name }) => `“${name}”`))}`,
        ]
      : []),
    ...some(properties.length, 'custom property', 'custom properties'),
    ...some(level.objectTypes.length, 'object type'),
    ...some(level.enums.length, 'enum'),
    ...new Set(settings.map((key) => SETTINGS[key](level))),
    ...kept.flatMap((format) => KEPT_FORMATS.get(format) ?? []),
  ]
}
