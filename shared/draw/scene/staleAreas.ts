import { boundsOfPoints, cornersOf, growRect, type Rect } from '../../level/geometry'
import { allLayers } from '../../level/layerTree'
import { changedChunks, changedRects } from '../../level/levelChanges'
import { agreeOn } from '../../level/levelKeys'
import type { LevelObject } from '../../level/levelObject'
import { isStaggered } from '../../level/stagger'
import { objectReach } from './drawObjects'
import { offsetSlack, type Scene } from './scene'

const MAX_CHANGED_OBJECTS = 64
const CONTENT_KEYS = new Set(['cells', 'objects', 'layers'])

function differOnlyInContent(before: Scene, after: Scene): boolean {
  if (before.look !== after.look || before.library !== after.library) return false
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
    return growRect({ x, y, width: 0, height: 0 }, objectReach(after, object) + offsetSlack(after))
  })
}

/** The world rectangles in which two scenes' pictures may differ, or `null` if that is everywhere. */
export function staleAreas(before: Scene, after: Scene): Rect[] | null {
  const { level, tiling, library } = after
  const changes = differOnlyInContent(before, after) ? changedChunks(before.level, level) : null
  const objects = changes && objectAreas(before, after)
  if (!changes || !objects) return null
  const margin = Math.max(library.reach.width, library.reach.height) + offsetSlack(after)
  const cells = changedRects(changes).flatMap((changed) => {
    // A cell's neighbours take its shadow and join it.
    const { x, y, width, height } = growRect(changed, isStaggered(level.layout) ? 3 : 1)
    return (level.wrap ? [-2, -1, 0, 1, 2] : [0]).map((copy) => {
      const centres = cornersOf({
        x: x + copy * level.width + 0.5,
        y: y + 0.5,
        width: width - 1,
        height: height - 1,
      })
      return growRect(boundsOfPoints(centres.map((centre) => tiling.gridToWorld(centre))), margin)
    })
  })
  return [...cells, ...objects]
}
