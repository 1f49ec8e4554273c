import { objectsById, type FoundObject } from '../../../shared/edit/objects/findObjects'
import { objectSpace, turnsToward } from '../../../shared/edit/objects/objectSpace'
import { pathIdOf } from '../../../shared/edit/objects/ownPaths'
import { between, distance, minus, plus, turned } from '../../../shared/edit/objects/pointMaths'
import { middlePixel, projectPath } from '../../../shared/edit/objects/projectPixels'
import { referencesIn } from '../../../shared/edit/objects/propertyValues'
import { boundsOfPoints, growRect, intersectRects, type Point } from '../../../shared/level/geometry'
import { layersOfType } from '../../../shared/level/layerTree'
import type { Level } from '../../../shared/level/level'
import { placeInBox } from '../../../shared/level/objectOutline'
import type { Pane } from '../../editor/pane'
import { strokeCased, trace, type Context } from './pens'

const MOST_ARROWS = 300
const HEAD_LENGTH = 10

const isSeen = ({ object, placed }: FoundObject): boolean => object.visible && placed.visible

function drawArrow(context: Context, level: Level, pane: Pane, ends: readonly FoundObject[]): boolean {
  const [from, to] = ends.map((found) => {
    const space = objectSpace(level, pane.view, found)
    return space.toPixel(placeInBox(space.box))
  }) as [Point, Point]
  const near = (pixel: Point, x: number): Point =>
    pane.view.round ? plus(pixel, { x: turnsToward(level, pixel.x, x), y: 0 }) : pixel
  const start = near(from, middlePixel(pane).x)
  const path = projectPath(level, pane, [start, near(to, start.x)])
  const viewport = { x: 0, y: 0, width: pane.camera.width, height: pane.camera.height }
  if (!intersectRects(growRect(boundsOfPoints(path), 1), viewport)) return false
  context.beginPath()
  trace(context, path)
  context.setLineDash([7, 4])
  strokeCased(context, '#ffffff')
  context.setLineDash([])
  const [before, tip] = [path.at(-2)!, path.at(-1)!]
  if (tip.far || distance(before, tip) === 0) return true
  const back = minus(between(tip, before, HEAD_LENGTH / distance(before, tip)), tip)
  context.beginPath()
  trace(context, [plus(tip, turned(back, 28)), tip, plus(tip, turned(back, -28))])
  strokeCased(context, '#ffffff')
  return true
}

/** An arrow from each object to those that its properties refer to, but for its own path. */
export function drawReferences(context: Context, level: Level, pane: Pane): void {
  let drawn = 0
  for (const placed of layersOfType(level, 'objects')) {
    context.globalAlpha = placed.opacity
    for (const object of placed.layer.objects) {
      if (object.properties.length === 0 || !isSeen({ object, placed })) continue
      for (const id of referencesIn(object.properties)) {
        const target = objectsById(level).get(id)
        if (!target || !isSeen(target) || drawn >= MOST_ARROWS || id === pathIdOf(level, object)) continue
        if (drawArrow(context, level, pane, [{ object, placed }, target])) drawn++
      }
    }
  }
  context.globalAlpha = 1
}
