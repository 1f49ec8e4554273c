import type { Chunk } from '../../level/cellGrid'
import { layersOfType, type PlacedLayer } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { ROLE_BIT } from '../../level/role'
import { roleBitReader } from '../../level/tileRoles'
import type { Tileset } from '../../level/tileset'

type ChunkTest = (chunk: Chunk) => boolean

const tests = new WeakMap<readonly Tileset[], ChunkTest | null>()

function hasWallTiles({ tilesets }: Level): boolean {
  return tilesets.some(({ tiles }) => Object.values(tiles).some(({ role }) => role === 'wall'))
}

/** Remembers each chunk's answer, since the layer list asks after every stroke. `null` if no tile is a wall. */
function createWallTest(level: Level): ChunkTest | null {
  if (!hasWallTiles(level)) return null
  const bitOf = roleBitReader(level)
  const answers = new WeakMap<Chunk, boolean>()
  const scan: ChunkTest = (chunk) => {
    for (let i = 0; i < chunk.length; i++) {
      if (chunk[i] !== 0 && bitOf(chunk[i]!) === ROLE_BIT.wall) return true
    }
    return false
  }
  return (chunk) => {
    if (!answers.has(chunk)) answers.set(chunk, scan(chunk))
    return answers.get(chunk)!
  }
}

function wallTestOf(level: Level): ChunkTest | null {
  if (!tests.has(level.tilesets)) tests.set(level.tilesets, createWallTest(level))
  return tests.get(level.tilesets) ?? null
}

/** Whether any cell of a layer, or of the layers in a group, is a wall. */
export function holdsWalls(level: Level, { layer, role }: PlacedLayer): boolean {
  if (layer.type === 'group') {
    return layersOfType(level, 'tiles').some(
      (inner) => inner.groups.includes(layer) && holdsWalls(level, inner),
    )
  }
  if (layer.type !== 'tiles' || (role && role !== 'wall')) return false
  const hasWall = role ? () => true : wallTestOf(level)
  return !!hasWall && layer.cells.bands.some((band) => band.some((chunk) => chunk && hasWall(chunk)))
}
