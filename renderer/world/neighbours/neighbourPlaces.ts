import { minus } from '../../../shared/edit/objects/pointMaths'
import { offsetInCells } from '../../../shared/edit/seams/adjoining'
import { intersectRects, type Point, type Rect } from '../../../shared/level/geometry'
import { entriesNear } from '../../../shared/project/entriesNear'
import { findEntry, type LevelEntry } from '../../../shared/project/project'
import { createView, type AnyView } from '../../../shared/views/createView'
import type { Editor } from '../../editor/Editor'
import { outlinesState } from '../../objects/projectOutlines'
import { holds } from '../view/worldPlan'
import { worldSettingsState } from '../worldState'
import { neighboursOf } from './neighbourhood'

/** Where another level lies in a view of the one in front, in that view's pixels. */
export interface NeighbourPlace {
  readonly entry: LevelEntry
  /** Where its own picture's (0, 0) lies. */
  readonly origin: Point
  readonly bounds: Rect
  covers(point: Point): boolean
}

const ORIGIN: Point = { x: 0, y: 0 }

/** The view shows the level as the world does. */
export const isAsInWorld = (view: AnyView): boolean => view.ownLayout && view.turn === 0

function placesAsInWorld(editor: Editor, own: LevelEntry): NeighbourPlace[] {
  const { wrap } = editor.level
  const near = entriesNear(editor.project.value!, own, Math.max(own.width, own.height))
  // A wrapped level's own repeats lie at its sides.
  const clear = near.filter((entry) => !wrap || !intersectRects({ ...entry, x: own.x }, own))
  return clear.map((entry) => {
    const origin = minus(entry, own)
    const bounds = { ...origin, width: entry.width, height: entry.height }
    const covers = (point: Point): boolean => {
      const outline = editor.get(outlinesState).outlines.get(entry.id)
      if (!outline?.isDiamond) return holds(bounds, point)
      return holds({ ...ORIGIN, ...outline.cells }, outline.view.worldToGrid(minus(point, origin)))
    }
    return { entry, origin, bounds, covers }
  })
}

/** A projected view can carry on only into levels whose cells go on from this one's. */
function projectedPlaces(editor: Editor, view: AnyView): NeighbourPlace[] {
  return neighboursOf(editor).flatMap((neighbour) => {
    const { id, level } = neighbour
    const [at, entry] = [offsetInCells(editor.level, neighbour), findEntry(editor.project.value!, id)]
    if (!at || !entry) return []
    const theirs = createView(view.id, level, view.turn)
    const origin = minus(view.gridToWorld(at), theirs.gridToWorld(ORIGIN))
    const { x, y, width, height } = theirs.bounds
    const cells = { ...at, width: level.width, height: level.height }
    const covers = (point: Point): boolean => holds(cells, view.tiling.cellAtWorld(point))
    return [{ entry, origin, bounds: { x: origin.x + x, y: origin.y + y, width, height }, covers }]
  })
}

/** From back to front. The tower has none. */
export function neighbourPlaces(editor: Editor, view: AnyView): NeighbourPlace[] {
  const { levelId } = editor.document
  const own = levelId !== undefined && editor.project.value && findEntry(editor.project.value, levelId)
  if (!own || view.round || !editor.get(worldSettingsState).neighbours) return []
  const places = isAsInWorld(view) ? placesAsInWorld(editor, own) : projectedPlaces(editor, view)
  return places.toSorted((a, b) => a.bounds.y + a.bounds.height / 2 - b.bounds.y - b.bounds.height / 2)
}
