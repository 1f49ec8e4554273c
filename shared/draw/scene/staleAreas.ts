import { boundsOfPoints, cornersOf, growRect, type Rect } from '../../level/geometry'
import { allLayers } from '../../level/layerTree'
import { changedChunks, changedRects } from '../../level/levelChanges'
import { isStaggered } from '../../level/stagger'
import type { Scene } from './scene'

const PICTURE_KEYS = ['shadows', 'backgroundColor', 'objectTypes', 'renderOrder'] as const

function differOnlyInCells(before: Scene, after: Scene): boolean {
  if (before.look !== after.look || before.library !== after.library) return false
  if (PICTURE_KEYS.some((key) => before.level[key] !== after.level[key])) return false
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
        entries.every(([key, value]) => key === 'cells' || key === 'layers' || old.get(key) === value)
      )
    })
  )
}

/** The world rectangles in which two scenes' pictures may differ, or `null` if that is everywhere. */
export function staleAreas(before: Scene, after: Scene): Rect[] | null {
  const { level, tiling, library, tileStrata } = after
  const changes = differOnlyInCells(before, after) ? changedChunks(before.level, level) : null
  if (!changes) return null
  const slack = Math.max(
    0,
    ...tileStrata.map(({ offset }) => Math.max(Math.abs(offset.x), Math.abs(offset.y))),
  )
  const margin = Math.max(library.reach.width, library.reach.height) + slack
  return changedRects(changes).flatMap((changed) => {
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
}
