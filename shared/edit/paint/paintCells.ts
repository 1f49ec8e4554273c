import { part, type Job } from '../../job'
import { autoSlotOf } from '../../level/createLevel'
import type { Level } from '../../level/level'
import { roleOfTile } from '../../level/tileRoles'
import { combineMasks, visitChunks, withSidesJoined, type Mask } from '../cells/mask'
import { echoesOf, echoMask, isOriginal, NO_SYMMETRY, type Echo, type Symmetry } from '../cells/symmetry'
import { Refusal } from '../layers/targetLayers'
import { paintTerrain } from '../terrain/paintTerrain'
import { wangTilesOf } from '../terrain/WangTiles'
import { counterpartOf } from '../tilesets/adoptTilesets'
import { adoptPaint } from './adoptPaint'
import { echoInk, inksOf, type Pattern } from './ink'
import { clearChunk, layInks, type Destination } from './layInks'
import { LevelWriter } from './LevelWriter'
import { simplifyPaint, type Paint, type Terrain } from './paint'
import { terrainLayer } from './terrainLayer'

/** What limits or repeats a stroke. */
export interface Stencil {
  readonly selection?: Mask | null
  readonly symmetry?: Symmetry
}

export type PaintSettings = Destination & Stencil

/** Runs `work` on each copy of a stroke, as far as it lies in the selection. */
function* forEachEcho(
  level: Level,
  { selection, symmetry = NO_SYMMETRY }: Stencil,
  mask: Mask,
  work: (copy: Mask, echo: Echo) => Job<void>,
): Job<void> {
  function* run(echo: Echo): Job<void> {
    const copy = isOriginal(echo) ? mask : yield* echoMask(level, echo, mask)
    yield* work(selection ? yield* combineMasks(copy, selection, 'intersect') : copy, echo)
  }
  const echoes = echoesOf(level, symmetry)
  for (const [i, echo] of echoes.entries()) yield* part(run(echo), i, echoes.length)
}

/** Under Auto a whole set goes on one layer, since its tiles must find each other. */
function* layTerrain(
  level: Level,
  writer: LevelWriter,
  { target, selection }: PaintSettings,
  terrain: Terrain,
  mask: Mask,
): Job<void> {
  const set = wangTilesOf(counterpartOf(terrain.tilesets[0], level)!)[terrain.wangSetIndex]
  if (!set?.solid(terrain.colour)(0, 0))
    throw new Refusal('This terrain has no tiles yet. Mark some in its tileset.')
  const slots = new Set(set.tiles.map(({ cell }) => autoSlotOf(roleOfTile(level, cell))))
  const slot = slots.size === 1 ? [...slots][0]! : 'floor'
  const own = target === 'auto' ? (yield* terrainLayer(level, set, terrain.colour, mask))?.id : target
  const { cells } = own === undefined ? writer.autoLayer(slot) : writer.artLayer(own)
  const cleared = target === 'auto' ? writer.clearedBy(slot) : null
  if (cleared) yield* visitChunks(mask, (covered, left, top) => clearChunk(cleared, covered, left, top))
  yield* paintTerrain(level, cells, set, terrain.colour, mask, selection)
}

/** Paints the cells of a mask, bringing in any tileset that the level lacks. Gives `original` if no cell changes. */
export function* paintCells(
  original: Level,
  settings: PaintSettings,
  chosen: Paint,
  mask: Mask,
  pattern: Pattern,
): Job<Level> {
  const paint = simplifyPaint(chosen)
  const { level, translate } = adoptPaint(original, paint)
  const writer = new LevelWriter(level)
  const inks =
    paint.kind === 'stamp'
      ? inksOf(withSidesJoined(level, settings.joinsSides), paint, pattern, translate)
      : []
  const lay = (copy: Mask, echo: Echo): Job<void> => {
    if (paint.kind === 'terrain') return layTerrain(level, writer, settings, paint, copy)
    const echoed = isOriginal(echo) ? inks : inks.map((ink) => echoInk(level, ink, echo))
    return layInks(level, writer, settings, echoed, copy)
  }
  yield* part(forEachEcho(level, settings, mask, lay), 0, 2)
  const terrain = settings.closesTerrain === false ? 'leave' : 'close'
  return (yield* part(writer.finish(terrain), 1, 2)) ?? original
}

/** `closesTerrain` closes off the terrain beside the erased cells. */
export function* eraseCells(
  level: Level,
  layerIds: readonly number[],
  mask: Mask,
  { closesTerrain = true, ...stencil }: Stencil & { closesTerrain?: boolean } = {},
): Job<Level> {
  const writer = new LevelWriter(level)
  const layers = layerIds.map((id) => writer.layer(id))
  const clear = (copy: Mask): Job<void> =>
    visitChunks(copy, (covered, left, top) => {
      for (const layer of layers) clearChunk(layer, covered, left, top)
    })
  yield* part(forEachEcho(level, stencil, mask, clear), 0, 2)
  return (yield* part(writer.finish(closesTerrain ? 'close' : 'leave'), 1, 2)) ?? level
}
