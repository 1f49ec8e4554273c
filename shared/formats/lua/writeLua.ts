/** The table that Tiled's Lua export gives, made from the same description of the map as TMX and TMJ are. */
import { EMPTY, slotOf } from '../../level/cell'
import { layersOfType, mapLayers, mapObjects } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { tilesetOf } from '../../level/tileRoles'
import { absoluteToStored } from '../assets/storedPaths'
import { detached } from '../bundle/detached'
import type { WorldWriter, Writer } from '../format'
import { describeWorld } from '../project/writeWorldJson'
import { describeMap } from '../tiled/describeMap'
import { childrenOf, layerElementsOf, type Element } from '../tiled/document/element'
import { streamPieces } from '../tiled/document/printDocument'
import { applySpelling } from '../tiled/document/spelling'
import type { Lose } from '../tiled/document/style'
import { imagesBeside } from '../tiled/embeddedImages'
import { factsOf, keptWith } from '../tiled/facts'
import { numberGids } from '../tiled/numberGids'
import { prepareMap } from '../tiled/prepareMap'
import { luaLayer } from './luaLayer'
import { luaTileset } from './luaTileset'
import { colorOf, numberOf, propertiesOf, textOf } from './luaValues'
import { printLua, type LuaRecord } from './printLua'

/** Loaders tell the table's shape by these. */
const DIALECT = { version: '1.5', luaversion: '5.1', tiledversion: '1.8.2' }

/** Tiled leaves out a tileset that only templates use, and gives their objects the gid 0. */
function withListedTiles(level: Level, lose: Lose): Level {
  if (!level.tilesets.some((tileset) => factsOf(tileset).unlisted)) return level
  const listed = new Set(numberGids(level).tilesets.map(({ tileset }) => tileset.slot))
  return mapObjects(level, (object) => {
    if (object.shape !== 'tile' || listed.has(slotOf(object.cell))) return object
    const name = tilesetOf(level, object.cell)?.name
    lose(`the tiles that templates take from “${name}”, as Tiled does; a bundle keeps them`)
    return { ...object, cell: EMPTY }
  })
}

/** Templates are filled in, gids have no gaps, and every layer is stored as the last one is. */
function asTiledExports(given: Level): Level {
  const level = detached(given, { image: ({ path }) => path, property: (path) => path })
  const tilesets = given.tilesets.map((tileset, i) => {
    const kept = tileset.file ? tileset : level.tilesets[i]!
    return { ...kept, kept: keptWith({ firstGid: undefined }, kept) }
  })
  const encoding = layersOfType(level, 'tiles')
    .map(({ layer }) => factsOf(layer).encoding)
    .findLast(Boolean)
  const layers = mapLayers(level.layers, (layer) =>
    layer.type === 'tiles' ? { ...layer, kept: keptWith({ encoding }, layer) } : layer,
  )
  return { ...level, tilesets, layers, kept: keptWith({ builtInFirstGid: undefined }, level) }
}

/** Puts back what Belfry only keeps, as it does for the other syntax, but not how the file spelled the rest. */
function restoreKept(described: Element): void {
  described.children.forEach(restoreKept)
  const { spelling, syntax = 'xml' } = factsOf(described.owner ?? {})
  if (spelling) applySpelling(described, spelling, syntax, syntax === 'xml' ? 'json' : 'xml')
  // An infinite map's layer keeps whatever extent its file gave it.
  for (const { name, ours, theirs } of described.tag === 'layer' ? (spelling?.respelled ?? []) : [])
    if (theirs && /^(?:width|height)$/.test(name) && Number(ours) === described.attributes.get(name))
      described.attributes.set(name, theirs)
}

function luaMap(map: Element, level: Level, path: string): LuaRecord {
  const numbers = (...names: string[]): LuaRecord =>
    Object.fromEntries(names.map((name) => [name, numberOf(map, name)]))
  const origin = { x: numberOf(map, 'parallaxoriginx') ?? 0, y: numberOf(map, 'parallaxoriginy') ?? 0 }
  const isStaggered = ['staggered', 'hexagonal'].includes(level.layout.kind)
  const listed = (at: Element): LuaRecord => {
    const filename = textOf(at, 'source')
    const tileset = level.tilesets.find(({ file }) => file && absoluteToStored(file, path) === filename)
    if (!tileset) return luaTileset(at)
    const { exportTarget } = factsOf(tileset)
    const exportfilename = exportTarget && absoluteToStored(exportTarget.$path, path)
    return { name: tileset.name, firstgid: numberOf(at, 'firstgid'), filename, exportfilename }
  }
  return {
    ...DIALECT,
    class: textOf(map, 'class'),
    orientation: textOf(map, 'orientation'),
    renderorder: textOf(map, 'renderorder'),
    ...numbers('width', 'height', 'tilewidth', 'tileheight', 'nextlayerid', 'nextobjectid'),
    ...(level.layout.kind === 'hexagonal' && numbers('hexsidelength')),
    ...(isStaggered && {
      staggeraxis: textOf(map, 'staggeraxis'),
      staggerindex: textOf(map, 'staggerindex'),
    }),
    ...numbers('skewx', 'skewy'),
    parallaxorigin: origin.x || origin.y ? origin : undefined,
    backgroundcolor: colorOf(map, 'backgroundcolor'),
    properties: propertiesOf(map),
    tilesets: childrenOf(map, 'tileset').map(listed),
    layers: layerElementsOf(map).map(luaLayer),
  }
}

export const writeLua: Writer = async (given, path, options, host) => {
  const losses = new Set<string>()
  const lose = (what: string): void => void losses.add(what)
  const exported = asTiledExports(withListedTiles(given, lose))
  const { level, builtInSheet, ...prepared } = await prepareMap(exported, path, options, host)
  prepared.losses.forEach(lose)
  const embedded = imagesBeside(path, lose)
  const map = describeMap(level, {
    path,
    syntax: factsOf(level).syntax ?? 'xml',
    host,
    lose,
    builtInSheet,
    imageFile: (image) => embedded.fileFor({ ...image, kept: undefined }),
  })
  restoreKept(map)
  return {
    content: streamPieces(printLua(luaMap(map, level, path))),
    companions: [...prepared.companions, ...embedded.companions()],
    losses: [...losses].toSorted(),
  }
}

/** The same keys as the world file of level JSON. */
export const writeLuaWorld: WorldWriter = async (game, path) => ({
  content: streamPieces(printLua((await describeWorld(game, path)) as unknown as LuaRecord)),
  companions: [],
  losses: [],
})
