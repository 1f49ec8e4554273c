import { useState, type ReactNode } from 'react'
import { Rect, Shape } from 'react-konva'
import { shownObjects } from '../../../shared/edit/objects/shownObjects'
import { layersOfType } from '../../../shared/level/layerTree'
import type { Level } from '../../../shared/level/level'
import { draftState } from '../../editor/Gestures'
import type { Pane } from '../../editor/pane'
import { panesState } from '../../editor/panes'
import { playEffectsState } from '../../editor/playEffects'
import { pointerState } from '../../editor/pointer'
import { useActiveDocument, useActiveTool, useEditor, useEditorState, useLevel } from '../../editor/useEditor'
import { pathHandles } from '../motion/pathHandles'
import { objectSettingsState, SELECT_OBJECTS_ID } from '../objectSettings'
import { handlesOf, objectWorkState, selectedGroup } from '../objectWork'
import { drawReferences } from './drawReferences'
import { drawGroupBox, drawHandles, drawMarked } from './drawSelected'
import { drawName, drawNames, drawShapes } from './drawShapes'
import { HeldDrawing } from './HeldDrawing'
import { SELECTED, type Context } from './pens'

export function ObjectsOverlay(pane: Pane): ReactNode {
  const committed = useLevel((level) => level)
  const overhanging = useActiveDocument(({ overhang }) => overhang?.level)
  const level = useEditorState(draftState, (draft) => draft.level) ?? overhanging ?? committed
  const playing = useEditorState(playEffectsState, (stage) => stage.playing)
  const hasObjects = layersOfType(level, 'objects').some(({ layer }) => layer.objects.length > 0)
  return hasObjects && !playing && <Objects level={level} pane={pane} />
}

/** All objects are one Konva shape: a node for each would be too slow with thousands. */
function Objects({ level, pane }: { readonly level: Level; readonly pane: Pane }): ReactNode {
  const editor = useEditor()
  const [held] = useState(() => new HeldDrawing())
  const { repeats, dimOthers } = useEditorState(panesState)
  const { hovered, band, editsPoints, point } = useEditorState(objectWorkState)
  const pointerIsOver = useEditorState(pointerState, (pointer) => pointer.hovered !== null)
  const toolId = useActiveTool().id
  const showsNames = useEditorState(objectSettingsState, (settings) => settings.showNames)
  const target = useActiveDocument((document) => document.target)
  const selected = useActiveDocument((document) => document.selectedObjects)
  const shown = shownObjects(level, pane, repeats)
  const focusLayer = dimOthers && target !== 'auto' ? target : undefined
  const marked = band?.ids ?? selected
  const selects = toolId === SELECT_OBJECTS_ID

  function paint(context: Context): void {
    const look = { focusLayer, showsBoxes: editor.tools.groups.objects.some(({ id }) => id === toolId) }
    drawShapes(context, level, pane, shown, look)
    drawReferences(context, level, pane)
    const ids = new Set(marked)
    drawMarked(
      context,
      shown.filter(({ object }) => ids.has(object.id)),
      SELECTED,
    )
    const group = selects && !band ? selectedGroup(editor, level, pane, selected) : null
    const handles = group ? handlesOf(editor, pane, group) : []
    // A lone object's name would lie under its rotation handle.
    const unnamed = selected.length === 1 && handles.length > 0 ? selected[0] : null
    if (showsNames)
      drawNames(
        context,
        level,
        pane,
        shown.filter(({ object }) => object.id !== unnamed),
        look,
      )
    if (group && handles.length > 0 && !editsPoints) drawGroupBox(context, level, pane, group)
    drawHandles(context, handles, point)
    if (look.showsBoxes && !band) drawHandles(context, pathHandles(editor, level, pane), null)
  }

  function draw(context: Context): void {
    const inputs = [shown, focusLayer, showsNames, toolId, marked, !band, editsPoints, point]
    held.show(context, pane.camera, inputs, paint)
    if (hovered === null || !pointerIsOver || !selects || selected.includes(hovered)) return
    const under = shown.filter(({ object }) => object.id === hovered)
    drawMarked(context, under, '#ffffff')
    for (const each of under) drawName(context, each)
  }

  return (
    <>
      <Shape sceneFunc={(context) => draw(context._context)} />
      {band?.viewId === pane.view.id && (
        <Rect
          x={band.x}
          y={band.y}
          width={band.width}
          height={band.height}
          fill="#ffd98a22"
          stroke={SELECTED}
          strokeWidth={1}
          dash={[4, 3]}
        />
      )}
    </>
  )
}
