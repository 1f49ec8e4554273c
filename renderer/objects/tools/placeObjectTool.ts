import { Shapes } from 'lucide-react'
import { newObject, newTileObject, PLAIN_TEXT } from '../../../shared/edit/objects/newObjects'
import { objectKinds } from '../../../shared/edit/objects/objectKinds'
import { distance } from '../../../shared/edit/objects/pointMaths'
import { CELL_CENTRE, snapPixel } from '../../../shared/edit/objects/snapPixel'
import { cellsOfStamp } from '../../../shared/edit/paint/paint'
import { adoptTilesets, counterpartOf } from '../../../shared/edit/tilesets/adoptTilesets'
import { withoutFlips } from '../../../shared/level/cell'
import {
  boundsOfPoints,
  rectFromEdges,
  type Point,
  type Rect,
  type Size,
} from '../../../shared/level/geometry'
import type { Level } from '../../../shared/level/level'
import { wearsTypeTile, type LevelObject, type ObjectShape } from '../../../shared/level/levelObject'
import { typeNamed } from '../../../shared/level/objectClass'
import { cellAtPixel } from '../../../shared/level/stagger'
import { pixelsPerCell } from '../../../shared/views/objectPixels'
import type { Editor } from '../../editor/Editor'
import { attempt } from '../../editor/reportRefusal'
import type { Gesture, Tool } from '../../editor/tool'
import type { ToolPointer } from '../../editor/toolPointer'
import { brushState } from '../../painting/brush'
import { refreshed } from '../../painting/heldPaint'
import { useTheme } from '../../styles/theme'
import { dragPathPoint, pathHandleAt } from '../motion/pathHandles'
import { objectSettingsState, PLACE_OBJECT_ID, SELECT_OBJECTS_ID } from '../objectSettings'
import { leaveObjectTool, objectWorkState, selectObjects, snapSteps } from '../objectWork'
import { DRAG_THRESHOLD } from './dragObjects'
import { PlaceObjectOptions } from './objectToolOptions'
import { startPlacing, type Placing } from './placing'
import { selectObjectsTool } from './selectObjectsTool'
import { finishSketch, hoverSketch, pressSketch, sketchInHand } from './sketch'

/** How many cells wide a text object is when it is placed by a click. */
const TEXT_COLUMNS = 4

function placeGesture(
  editor: Editor,
  placing: Placing,
  press: ToolPointer,
  objectAt: (pointer: ToolPointer) => LevelObject,
): Gesture {
  selectObjects(editor, [])
  placing.show(objectAt(press))
  return {
    move: (pointer) => placing.show(objectAt(pointer)),
    release(pointer) {
      const object = objectAt(pointer)
      placing.commit(object)
      if (object.shape === 'text') editor.set(objectWorkState, { wantsText: object.id })
    },
  }
}

/** With snapping, the box holds every step of the grid that the drag touched, as a rectangle of tiles would. */
function boxBetween(level: Level, from: Point, to: Point, steps: number): Rect {
  const { x, y, width, height } = boundsOfPoints([from, to])
  const cell = pixelsPerCell(level)
  const half = steps === 0 ? { x: 0, y: 0 } : { x: cell.width / steps / 2, y: cell.height / steps / 2 }
  const first = snapPixel(level, { x: x - half.x, y: y - half.y }, steps)
  const last = snapPixel(level, { x: x + width + half.x, y: y + height + half.y }, steps)
  return rectFromEdges(first.x, first.y, Math.max(first.x + 1, last.x), Math.max(first.y + 1, last.y))
}

function boxGesture(editor: Editor, placing: Placing, press: ToolPointer, shape: ObjectShape): Gesture {
  const { level } = placing
  const from = placing.pixelOf(press)
  return placeGesture(editor, placing, press, (pointer) => {
    const steps = snapSteps(editor, pointer)
    const box = boxBetween(level, from, placing.pixelOf(pointer), steps)
    if (distance(pointer.screen, press.screen) < DRAG_THRESHOLD) {
      const { width, height } = pixelsPerCell(level)
      const { size, pivot = { x: 0, y: 0 } } =
        typeNamed(level, editor.get(objectSettingsState).typeName) ?? {}
      if (size) {
        const spot = boxBetween(level, from, from, steps)
        const corner = {
          x: spot.x + pivot.x * (spot.width - size.width),
          y: spot.y + pivot.y * (spot.height - size.height),
        }
        return newObject(level, shape, { ...corner, ...size })
      }
      const columns = shape.shape === 'text' ? TEXT_COLUMNS : 1
      return newObject(level, shape, {
        ...boxBetween(level, from, from, steps),
        width: columns * width,
        height,
      })
    }
    if (!pointer.shift) return newObject(level, shape, box)
    const side = Math.max(box.width, box.height)
    const to = placing.pixelOf(pointer)
    const x = to.x < from.x ? box.x + box.width - side : box.x
    const y = to.y < from.y ? box.y + box.height - side : box.y
    return newObject(level, shape, { x, y, width: side, height: side })
  })
}

/** The object that new ones of the palette's type are made like. */
function paletteModel(editor: Editor): LevelObject | undefined {
  const { typeName, isFromPalette } = editor.get(objectSettingsState)
  return isFromPalette ? objectKinds(editor.level).find(({ name }) => name === typeName)?.model : undefined
}

/** The tile of the palette's type, or else the brush's first, and the level with its tileset. */
function brushTile(editor: Editor): { level: Level; cell: number; size?: Size } {
  const model = paletteModel(editor)
  if (model?.shape === 'tile')
    return { level: editor.level, cell: withoutFlips(model.cell), ...(model.width > 0 && { size: model }) }
  const stamp = refreshed(editor, editor.get(brushState).stamp)
  const { level, translate } = adoptTilesets(editor.level, stamp.tilesets)
  return { level, cell: translate(cellsOfStamp(stamp)[0] ?? 0) }
}

/** The tile that a click would show, if the level has it already. */
function ghostTile(editor: Editor): number {
  const level = editor.level
  const { shape, typeName } = editor.get(objectSettingsState)
  if (shape !== 'tile') return wearsTypeTile(shape) ? (typeNamed(level, typeName)?.cell ?? 0) : 0
  if (paletteModel(editor)?.shape === 'tile') return brushTile(editor).cell
  return refreshed(editor, editor.get(brushState).stamp).tilesets.every((tileset) =>
    counterpartOf(tileset, level),
  )
    ? brushTile(editor).cell
    : 0
}

function textShape({ tileHeight }: Level): ObjectShape {
  const color = useTheme.getState().shown === 'dark' ? '#ffffff' : '#000000'
  const pixelSize = Math.max(8, Math.round(tileHeight / 2))
  return { shape: 'text', text: 'Text', style: { ...PLAIN_TEXT, color, pixelSize } }
}

function press(editor: Editor, pointer: ToolPointer): Gesture | null {
  const { shape } = editor.get(objectSettingsState)
  if (shape === 'polygon' || shape === 'polyline') {
    pressSketch(editor, pointer, shape)
    return null
  }
  const drag = dragPathPoint(editor, pointer)
  if (drag) return drag
  const tile = shape === 'tile' ? attempt(editor, () => brushTile(editor)) : null
  if (shape === 'tile' && !tile?.cell) return null
  const placing = startPlacing(editor, tile?.level ?? editor.level, pointer, tile?.cell)
  if (!placing) return null
  const { level } = placing
  switch (shape) {
    case 'tile':
      return placeGesture(editor, placing, pointer, (at) =>
        newTileObject(level, tile!.cell, placing.pixelOf(at), snapSteps(editor, at), tile!.size),
      )
    case 'point':
      return placeGesture(editor, placing, pointer, (at) =>
        newObject(
          level,
          { shape },
          snapPixel(level, placing.pixelOf(at), snapSteps(editor, at), CELL_CENTRE),
        ),
      )
    default:
      return boxGesture(editor, placing, pointer, shape === 'text' ? textShape(level) : { shape })
  }
}

export const placeObjectTool: Tool = {
  id: PLACE_OBJECT_ID,
  title: 'Place object',
  hint: 'Click or drag to place. Click a polygon’s points, then its last one again. Ctrl inverts snapping.',
  icon: Shapes,
  shortcut: 'O',
  takesPaint(editor, { kind }) {
    const { shape, isFromPalette } = editor.get(objectSettingsState)
    return kind === 'stamp' && shape === 'tile' && !isFromPalette
  },
  exit(editor) {
    leaveObjectTool(editor)
    if (editor.get(objectSettingsState).isFromPalette)
      editor.set(objectSettingsState, { typeName: '', shape: 'rectangle', isFromPalette: false })
  },
  press,
  pressSecondary(editor, pointer) {
    if (!sketchInHand(editor)) {
      editor.tools.choose(SELECT_OBJECTS_ID)
      return selectObjectsTool.pressSecondary!(editor, pointer)
    }
    finishSketch(editor)
    editor.set(objectWorkState, { usedRightClick: true })
    return null
  },
  hover(editor, pointer) {
    hoverSketch(editor, pointer)
    const cell = snapSteps(editor, pointer) === 1 && !pathHandleAt(editor, pointer) ? ghostTile(editor) : 0
    return cell ? [{ ...cellAtPixel(editor.level, pointer.pixel), cell }] : []
  },
  Options: PlaceObjectOptions,
}
