import { artInSight, artOfTile, leavesTrace, type ArtPart } from '../../draw/artInSight'
import { worldOffset } from '../../draw/scene/scene'
import { slotOf, tileIdOf, withoutFlips, type Cell } from '../../level/cell'
import { forEachChunk } from '../../level/cellGrid'
import {
  boundsOfPoints,
  cornersOf,
  intersectRects,
  roundRectOut,
  type Point,
  type Rect,
} from '../../level/geometry'
import { allObjects, layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { LIMITS } from '../../level/limits'
import { isStill, parallaxOf } from '../../level/parallax'
import { GROUP_DEFAULTS, RULE_DEFAULTS, rulesOf } from '../../level/rules'
import { sideTilesOf } from '../../level/sideTiles'
import { tilesIn } from '../../level/stacks'
import type { Tileset } from '../../level/tileset'
import { skyImagesOf } from '../../level/towerLook'
import { usedStacks, withoutUnusedStacks } from '../../level/usedTiles'
import type { AnyView } from '../../views/createView'

const WHOLE: Rect = { x: 0, y: 0, width: LIMITS.imageSide, height: LIMITS.imageSide }

/** Where the level lies in the image of a layer with this offset. */
function levelInImage(level: Level, view: AnyView, offset: Point): Rect {
  if (view.ownLayout) return { ...view.tiling.ground, x: -offset.x, y: -offset.y }
  const shift = worldOffset(view, level, offset)
  const corners = cornersOf({ x: 0, y: 0, width: level.width, height: level.height })
    .map((corner) => view.gridToWorld(corner))
    .map(({ x, y }) => view.worldToPixel({ x: x - shift.x, y: y - shift.y }))
  return boundsOfPoints(corners)
}

/**
 * By path, the parts that a page draws of each image that its visible layers name, which may be none.
 * As in a picture, an image layer ends where the level does, unless it moves. `actors` are drawn whatever layer they are on.
 */
export function pageArt(level: Level, view: AnyView, actors: Iterable<Cell>): Map<string, Rect[]> {
  const art = new Map<string, Rect[]>()
  const add = ({ image, crop }: ArtPart, within: Rect | null): void => {
    if (!art.has(image.path)) art.set(image.path, [])
    const part = within && intersectRects(crop ?? WHOLE, within)
    if (part) art.get(image.path)!.push(roundRectOut(part))
  }
  for (const layerArt of artInSight(level)) {
    const { layer, offset } = layerArt.placed
    const within =
      layer.type === 'image' && isStill(parallaxOf(layerArt.placed))
        ? {
            ...levelInImage(level, view, offset),
            ...(layer.repeatX && { x: 0, width: WHOLE.width }),
            ...(layer.repeatY && { y: 0, height: WHOLE.height }),
          }
        : WHOLE
    for (const part of layerArt.parts) add(part, leavesTrace(layerArt) ? within : null)
  }
  for (const cell of new Set(actors)) for (const part of artOfTile(level, cell)) add(part, WHOLE)
  if (view.round) for (const path of skyImagesOf(level)) art.set(path, [WHOLE])
  return art
}

function usedCells(level: Level): Set<Cell> {
  const used = new Set<Cell>()
  for (const { layer } of layersOfType(level, 'tiles')) {
    forEachChunk(layer.cells, (chunk) => {
      for (let i = 0; i < chunk.length; i++) if (chunk[i] !== chunk[i - 1]) used.add(withoutFlips(chunk[i]!))
    })
  }
  for (const id of usedStacks(level)) for (const { cell } of tilesIn(level, id)) used.add(withoutFlips(cell))
  const objects = allObjects(level)
  const classes = new Set(objects.map(({ className }) => className))
  for (const user of [...objects, ...level.objectTypes.filter(({ name }) => classes.has(name))]) {
    if ('cell' in user) used.add(withoutFlips(user.cell))
  }
  for (const cell of Object.values(level.heroTiles ?? {})) used.add(withoutFlips(cell))
  for (const cell of sideTilesOf(level, used)) used.add(withoutFlips(cell))
  return used
}

function withTilesOnly(tileset: Tileset, ids: readonly number[]): Tileset {
  const frames = ids.flatMap((id) => tileset.tiles[id]?.animation?.map(({ tileId }) => tileId) ?? [])
  const kept = new Set([...ids, ...frames])
  return {
    ...tileset,
    tiles: Object.fromEntries(Object.entries(tileset.tiles).filter(([id]) => kept.has(Number(id)))),
  }
}

/** Of its rules a page needs only the order of those that made tiles, and which thing each dresses. */
function withBareRules(level: Level): Level {
  if (!level.ruleSets) return level
  const makers = new Set(level.stacks?.flatMap((stack) => stack.map(({ rule }) => rule)))
  const ruleSets = level.ruleSets.map((set) => {
    const rules = rulesOf(set)
      .filter(({ id }) => makers.has(id))
      .map(({ id, pattern }) => ({ ...RULE_DEFAULTS, id, pattern: pattern.filter(({ x, y }) => !x && !y) }))
    return { ...set, name: '', groups: [{ ...GROUP_DEFAULTS, id: 0, name: '', rules }] }
  })
  return { ...level, ruleSets }
}

/** Drops the tilesets, a collection's tiles, the stacks and the rules that the level doesn't use. */
export function withoutUnusedArt(whole: Level): Level {
  const level = withBareRules(withoutUnusedStacks(whole))
  const used = [...usedCells(level)]
  const tilesets = level.tilesets.flatMap((tileset) => {
    const ids = used.filter((cell) => slotOf(cell) === tileset.slot).map(tileIdOf)
    return ids.length === 0 ? [] : [tileset.sheet ? tileset : withTilesOnly(tileset, ids)]
  })
  return { ...level, tilesets }
}
