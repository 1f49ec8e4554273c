import {
  boundsOfPoints,
  cornersOf,
  growRect,
  intersectRects,
  rectFromEdges,
  type Rect,
} from '../../level/geometry'
import { landingReach } from '../../level/landedTiles'
import { allLayers } from '../../level/layerTree'
import { changedChunks, changedRects } from '../../level/levelChanges'
import { agreeOn } from '../../level/levelKeys'
import type { LevelObject } from '../../level/levelObject'
import { objectCentre } from '../../level/objectPosition'
import { cellAtPixel, isStaggered } from '../../level/stagger'
import { objectReach, picturedObjects } from './drawObjects'
import { objectFooting } from './objectFigure'
import { offsetSlack, standingReach, type Scene } from './scene'

const MAX_CHANGED_OBJECTS = 64
const MAX_READ_CELLS = 4096
const CONTENT_KEYS = new Set(['cells', 'objects', 'layers'])

function differOnlyInContent(before: Scene, after: Scene): boolean {
  if (before.look !== after.look || before.library !== after.library) return false
  if (!before.hills !== !after.hills) return false
  if (!agreeOn('picture', before.level, after.level)) return false
  const [oldLayers, newLayers] = [allLayers(before.level), allLayers(after.level)]
  return (
    oldLayers.length === newLayers.length &&
    newLayers.every(({ layer }, i) => {
      const old = new Map<string, unknown>(Object.entries(oldLayers[i]!.layer))
      const entries = Object.entries(layer)
      const sameDepth = newLayers[i]!.groups.length === oldLayers[i]!.groups.length
      return (
        sameDepth &&
        entries.length === old.size &&
        entries.every(([key, value]) => CONTENT_KEYS.has(key) || old.get(key) === value)
      )
    })
  )
}

/** Around the objects with a picture that were added, removed or changed; `null` if others changed places. */
function objectAreas(before: Scene, after: Scene): Rect[] | null {
  const { level, view } = after
  const typesWithArt = new Set(level.objectTypes.filter(({ cell }) => cell).map(({ name }) => name))
  const pictured = ({ strata }: Scene): LevelObject[] =>
    strata
      .flatMap((stratum) => (stratum.type === 'objects' ? stratum.layer.objects : []))
      .filter(({ shape, className }) => shape === 'tile' || typesWithArt.has(className ?? ''))
  const untouched = after.strata.every((stratum, i) => {
    const old = before.strata[i]
    return stratum.type !== 'objects' || (old?.type === 'objects' && old.layer === stratum.layer)
  })
  if (untouched) return []
  const [was, now] = [pictured(before), pictured(after)]
  const changed =
    was.length === now.length
      ? now.flatMap((object, i) => (object === was[i] ? [] : [object, was[i]!]))
      : null
  const movedLayer = after.strata.some((stratum, i) => {
    const old = before.strata[i]
    return (
      stratum.type === 'objects' &&
      old?.type === 'objects' &&
      old.layer.objects.length !== stratum.layer.objects.length
    )
  })
  if (!changed || changed.length > MAX_CHANGED_OBJECTS || (movedLayer && now.length > 0)) return null
  return changed.map((object) => {
    const { x, y } = view.pixelToWorld(object)
    const lifts = [before, after].map(
      ({ hills }) => hills?.liftAt(view.pixelToWorld(objectCentre(level, object))) ?? 0,
    )
    const highest = Math.max(...lifts) + after.highestWall
    const path = { x, y: y - highest, width: 0, height: highest - Math.min(...lifts) }
    return growRect(path, objectReach(after, object) + offsetSlack(after))
  })
}

/** Around the objects whose ground rose or sank under them. */
function carriedAreas(before: Scene, after: Scene, changed: readonly Rect[]): Rect[] {
  const { level, view } = after
  if (!view.slanted || changed.length === 0) return []
  return after.strata.flatMap((stratum) => {
    if (stratum.type !== 'objects') return []
    return picturedObjects(level, stratum.layer).flatMap(({ object }) => {
      const cell = { ...cellAtPixel(level, objectCentre(level, object)), width: 1, height: 1 }
      if (!changed.some((cells) => intersectRects(cells, cell))) return []
      const [was, now] = [before, after].map((scene) => objectFooting(scene, stratum.layer, object)?.lift)
      if (was === now) return []
      const { x, y } = view.pixelToWorld(object)
      const reach = objectReach(after, object) + offsetSlack(after)
      return [was, now].flatMap((lift) =>
        lift === undefined ? [] : growRect({ x, y: y - lift, width: 0, height: 0 }, reach),
      )
    })
  })
}

/** The least and the greatest lift among some cells, before or after. Their cliffs lie between the two. */
function liftsIn(scenes: readonly Scene[], cells: Rect): [least: number, greatest: number] {
  let [least, greatest] = [Infinity, 0]
  for (const { hills } of scenes) {
    if (!hills) return [0, 0]
    if (cells.width * cells.height > MAX_READ_CELLS) {
      ;[least, greatest] = [0, Math.max(greatest, hills.relief.highestAround(cells) * hills.step)]
      continue
    }
    for (let y = cells.y; y < cells.y + cells.height; y++) {
      for (let x = cells.x; x < cells.x + cells.width; x++) {
        least = Math.min(least, hills.liftOf(x, y))
        greatest = Math.max(greatest, hills.liftOf(x, y))
      }
    }
  }
  return [least, greatest]
}

/** The world rectangles in which two scenes' pictures may differ, or `null` if that is everywhere. */
export function staleAreas(before: Scene, after: Scene): Rect[] | null {
  const { level, tiling } = after
  const changes = differOnlyInContent(before, after) ? changedChunks(before.level, level) : null
  const objects = changes && objectAreas(before, after)
  if (!changes || !objects) return null
  const reach = standingReach(landingReach(before.level) > landingReach(level) ? before : after)
  // Seen from above, a cliff opens for a ramp, which the ramp's own neighbours steer.
  const ring = (isStaggered(level.layout) ? 3 : 1) + (after.relief ? 1 : 0)
  const landing = Math.max(landingReach(before.level), landingReach(level))
  const pieceSide = after.library.pieces?.longestSide ?? 0
  // A cell's neighbours take its shadow, join it, and may be ramps that lead to it.
  const changed = changedRects(changes).map((cells) => growRect(cells, ring + pieceSide + landing))
  const cells = changed.flatMap(({ x, y, width, height }) => {
    const [least, greatest] = liftsIn([before, after], growRect({ x, y, width, height }, ring))
    // Where repeats end, a cliff falls to the plane.
    const lowest = level.wrap && after.look.repeats ? 0 : least
    return (level.wrap ? [-2, -1, 0, 1, 2] : [0]).map((copy) => {
      const centres = cornersOf({
        x: x + copy * level.width + 0.5,
        y: y + 0.5,
        width: width - 1,
        height: height - 1,
      })
      const plane = boundsOfPoints(centres.map((centre) => tiling.gridToWorld(centre)))
      return rectFromEdges(
        plane.x - reach.width,
        plane.y - greatest - reach.height,
        plane.x + plane.width + reach.width,
        plane.y + plane.height - lowest + reach.height,
      )
    })
  })
  return [...cells, ...objects, ...carriedAreas(before, after, changed)]
}
