import { figureBox, objectFoot, objectFooting, standsUpright } from '../../draw/scene/objectFigure'
import { repeatColumns } from '../../draw/scene/scene'
import { THING_ELEVATION } from '../../draw/tower/towerFigures'
import { growRect, type Rect } from '../../level/geometry'
import { layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { wearsTypeTile, type LevelObject, type ObjectType } from '../../level/levelObject'
import { hasPoints, localOutline } from '../../level/objectOutline'
import { pixelsPerCell } from '../../views/objectPixels'
import type { FoundObject } from './findObjects'
import { layerShift, objectSpace, pixelsPerTurn, turnsToward, type ObjectSpace } from './objectSpace'
import { plus } from './pointMaths'
import { middlePixel, projectPath, projectPixel, type SeenPoint, type Sight } from './projectPixels'

/** An object as one pane shows it. Drawing and picking both read this, so they can't disagree. */
export interface ShownObject extends FoundObject {
  readonly type: ObjectType | undefined
  readonly space: ObjectSpace
  /** A closed outline ends where it began. */
  readonly outline: readonly SeenPoint[]
  /** The picture draws a tile for it. */
  readonly pictured: boolean
  /** The screen box of a tile that stands up, or that is a point's look. */
  readonly figure: Rect | null
  /** It is in a wrapped level's repeat. */
  readonly repeated: boolean
}

const reaches = new WeakMap<object, number>()

/** No part of it is drawn farther from its position, even standing up. */
function reachOf(object: LevelObject): number {
  if (!hasPoints(object)) return 2 * (Math.abs(object.width) + Math.abs(object.height))
  let reach = reaches.get(object.points)
  if (reach === undefined) {
    reach = object.points.reduce((most, { x, y }) => Math.max(most, Math.hypot(x, y)), 0)
    reaches.set(object.points, reach)
  }
  return reach
}

/** Follows `objectFigures`, which draws them. */
function figureOf(level: Level, sight: Sight, object: LevelObject, space: ObjectSpace): Rect | null {
  const { view, camera } = sight
  const isPoint = object.shape === 'point'
  const flat = !standsUpright(level, view, object)
  if (flat && !isPoint) return null
  const foot = projectPixel(sight, plus(objectFoot(level, view, object), space.shift), THING_ELEVATION)
  if (foot.far) return null
  const size = isPoint ? { width: level.tileWidth, height: level.tileHeight } : object
  const { x, y, width, height } = flat
    ? { ...size, x: -size.width / 2, y: -size.height / 2 }
    : figureBox(level, view, size)
  const { zoom } = camera
  return { x: foot.x + x * zoom, y: foot.y + y * zoom, width: width * zoom, height: height * zoom }
}

function visiblePixels(level: Level, { view, camera }: Sight): Rect {
  const { width, height } = pixelsPerCell(level)
  const cells = growRect(view.visibleCells(camera), 2)
  return {
    x: cells.x * width,
    y: cells.y * height,
    width: cells.width * width,
    height: cells.height * height,
  }
}

function findShown(level: Level, sight: Sight, repeats: boolean): ShownObject[] {
  const shown: ShownObject[] = []
  const { view } = sight
  const onTower = view.round
  const visible = visiblePixels(level, sight)
  const [turn, middleX] = [pixelsPerTurn(level), middlePixel(sight).x]
  const repeat = repeats && !onTower ? repeatColumns(level) * pixelsPerCell(level).width : 0
  const copies = onTower || repeat > 0 ? [-turn, 0, turn] : [0]
  const types = new Map(level.objectTypes.map((type) => [type.name, type]))
  for (const placed of layersOfType(level, 'objects')) {
    if (!placed.visible) continue
    const shift = layerShift(level, view, placed.offset)
    for (const object of placed.layer.objects) {
      const reach = reachOf(object)
      const y = object.y + shift.y
      if (y + reach < visible.y || y - reach > visible.y + visible.height) continue
      const nearest = onTower ? turnsToward(level, object.x + shift.x, middleX) : 0
      for (const copy of copies) {
        const x = object.x + shift.x + nearest + copy
        if (x + reach < visible.x || x - reach > visible.x + visible.width) continue
        const footing = objectFooting({ level, view, hills: view.hills ?? null }, placed.layer, object)
        if (!footing && !hasPoints(object)) continue
        const space = objectSpace(level, view, { object, placed }, nearest + copy)
        const pixels = localOutline(level, object, sight.camera.zoom).map((local) => space.toPixel(local))
        const repeated = !onTower && copy !== 0
        if (repeated && (pixels.every((p) => p.x < -repeat) || pixels.every((p) => p.x > turn + repeat)))
          continue
        if (object.shape !== 'polyline' && pixels.length > 1) pixels.push(pixels[0]!)
        const outline = projectPath(level, { ...sight, lift: space.lift }, pixels)
        if (outline.every(({ far }) => far)) continue
        const type = types.get(object.className ?? '')
        const wearsType = Boolean(type?.cell) && wearsTypeTile(object.shape)
        const pictured = object.visible && !repeated && (object.shape === 'tile' || wearsType)
        const figure = pictured ? figureOf(level, { ...sight, lift: footing?.lift }, object, space) : null
        shown.push({ object, placed, type, space, outline, pictured, figure, repeated })
      }
    }
  }
  return shown
}

const cache = new WeakMap<object, { inputs: readonly unknown[]; shown: readonly ShownObject[] }>()

/** The objects of visible layers in or near the viewport, bottom first. Hidden objects are among them. */
export function shownObjects(level: Level, sight: Sight, repeats: boolean): readonly ShownObject[] {
  const inputs = [level, sight.view, repeats]
  const cached = cache.get(sight.camera)
  if (cached?.inputs.every((input, i) => input === inputs[i])) return cached.shown
  const shown = findShown(level, sight, repeats)
  cache.set(sight.camera, { inputs, shown })
  return shown
}
