import { fromUint8Array } from 'js-base64'
import { BUILT_IN_SLOT } from '../../level/builtInTiles'
import { slotOf } from '../../level/cell'
import { readRow } from '../../level/cellGrid'
import { isFlat } from '../../level/heights'
import { layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { orphanedTileLosses, usesBuiltInTiles } from '../../level/usedTiles'
import { withCompanions } from '../assets/withCompanions'
import type { Companion, FormatHost, Writer } from '../format'
import { builtInSheetFor, exportedBuiltIn } from '../tiled/builtIn'
import { streamPieces } from '../tiled/document/printDocument'
import { onOneGrid } from '../tiled/onOneGrid'
import { withBakedShadows } from '../tiles/withBakedShadows'
import { godotGrid, type GodotGrid } from './godotGrid'
import { godotLosses } from './godotLosses'
import { cellsUsedBy, LayerNodes } from './LayerNodes'
import { SceneFile, type Fields } from './SceneFile'
import { Sprites } from './Sprites'
import { Textures } from './Textures'
import { TileSetBuilder } from './TileSetBuilder'
import { string } from './variants'

const NEAREST_PIXEL = 1

async function withBuiltInSheet(
  level: Level,
  path: string,
  host: FormatHost,
): Promise<{ level: Level; companions: Companion[] }> {
  if (!usesBuiltInTiles(level)) return { level, companions: [] }
  const sheet = await builtInSheetFor(level, path, host)
  const tilesets = level.tilesets.map((tileset) =>
    tileset.slot === BUILT_IN_SLOT ? exportedBuiltIn(sheet.path, level) : tileset,
  )
  return { level: { ...level, tilesets }, companions: [sheet] }
}

function heightsOf({ heights, width, height }: Level): string {
  const [bytes, row] = [new Uint8Array(width * height), new Uint32Array(width)]
  for (let y = 0; y < height; y++) bytes.set(readRow(heights, y, row), y * width)
  return `PackedByteArray("${fromUint8Array(bytes)}")`
}

function levelMetadata(level: Level, { origin }: GodotGrid): Fields {
  return {
    class: level.className ? string(level.className) : undefined,
    cells: `Rect2i(${origin.x}, ${origin.y}, ${level.width}, ${level.height})`,
    heights: isFlat(level) ? undefined : heightsOf(level),
  }
}

export const writeGodot: Writer = async (given, path, options, host) => {
  const even = await onOneGrid(given, path, host)
  const baked = await withBakedShadows(even.level, path, options, host)
  const { level, companions: builtInArt } = await withBuiltInSheet(baked.level, path, host)
  const made = [...builtInArt, ...baked.companions, ...even.companions]

  const grid = godotGrid(level)
  const scene = new SceneFile(path, level.name, { texture_filter: NEAREST_PIXEL })
  const textures = new Textures(level, path, withCompanions(host, made))
  const tileSet = new TileSetBuilder(level, grid, textures, scene)
  const painted = layersOfType(level, 'tiles').flatMap(({ layer }) => [...cellsUsedBy(layer)])
  const slots = new Set(painted.map(slotOf))
  for (const tileset of level.tilesets) if (slots.has(tileset.slot)) await tileSet.addTileset(tileset)
  const sprites = new Sprites(level, textures, scene)
  const nodes = new LayerNodes({ level, grid, scene, sprites }, textures, tileSet)
  await nodes.addAll(levelMetadata(level, grid))

  return {
    content: streamPieces(scene.print()),
    companions: [...made, ...textures.companions],
    namedImages: scene.externalFiles,
    losses: [
      ...orphanedTileLosses(level),
      ...even.losses,
      ...godotLosses(level, { missing: textures.missing, overlaps: nodes.overlaps }),
    ],
  }
}
