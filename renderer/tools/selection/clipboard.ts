import { create } from 'zustand'
import { placeClip, takeClip, type Clip } from '../../../shared/edit/clip'
import { scopeOf } from '../../../shared/edit/moveSelection'
import { eraseCells } from '../../../shared/edit/paintCells'
import { layersToEdit, layersToRead } from '../../../shared/edit/targetLayers'
import type { Point } from '../../../shared/level/geometry'
import { chooseTool, useActiveTool } from '../../state/activeTool'
import { activeDocument, commitLevel } from '../../state/documents'
import { refreshed, type Held } from '../../state/heldPaint'
import { refuseDuringJob } from '../../state/runningJob'
import { runEdit, runJob } from '../runEdit'
import { useToolSettings } from '../toolSettings'
import { runPlace, selectionDestination } from './selectionEdits'

export const PASTE_TOOL_ID = 'paste'

interface Clipboard {
  readonly copied: Held<Clip> | null
  /** The copy that follows the pointer, which can be turned without turning what was copied. */
  readonly floating: Held<Clip> | null
  readonly toolBefore: string
}

export const useClipboard = create<Clipboard>(() => ({ copied: null, floating: null, toolBefore: 'select' }))

useActiveTool.subscribe(({ toolId }) => {
  if (toolId !== PASTE_TOOL_ID) useClipboard.setState({ floating: null })
})

function keep(clip: Clip | null, documentId: string): void {
  if (clip) useClipboard.setState({ copied: { ...clip, documentId } })
}

export function copySelection(): Promise<void> {
  const scope = scopeOf(selectionDestination())
  return runJob(
    'Copy',
    (level) => takeClip(level, layersToRead(level, scope), activeDocument().selection!),
    keep,
  )
}

export function cutSelection(): Promise<void> {
  const { selection } = activeDocument()
  const scope = scopeOf(selectionDestination())
  return runJob(
    'Cut',
    function* (level) {
      const layers = layersToEdit(level, scope)
      const clip = yield* takeClip(level, layers, selection!)
      return {
        clip,
        rest: yield* eraseCells(
          level,
          layers.map(({ id }) => id),
          selection!,
          { mend: useToolSettings.getState().mendTerrain },
        ),
      }
    },
    ({ clip, rest }, documentId) => {
      keep(clip, documentId)
      commitLevel('Cut', rest, documentId)
    },
  )
}

export function deleteSelection(): Promise<void> {
  return runEdit('Delete', (level) => {
    const ids = layersToEdit(level, scopeOf(selectionDestination())).map(({ id }) => id)
    return eraseCells(level, ids, activeDocument().selection!, {
      mend: useToolSettings.getState().mendTerrain,
    })
  })
}

export function startPaste(): void {
  // The job may be the copy that is meant.
  if (refuseDuringJob()) return
  const { copied, toolBefore } = useClipboard.getState()
  const { toolId } = useActiveTool.getState()
  chooseTool(PASTE_TOOL_ID)
  useClipboard.setState({ floating: copied, toolBefore: toolId === PASTE_TOOL_ID ? toolBefore : toolId })
}

export function cancelPaste(): void {
  chooseTool(useClipboard.getState().toolBefore)
}

/** What was pasted is left selected, ready to be dragged. */
export function pasteAt(clip: Held<Clip>, corner: Point): Promise<void> {
  return runPlace('Paste', (level) => placeClip(level, selectionDestination(), refreshed(clip), corner))
}
