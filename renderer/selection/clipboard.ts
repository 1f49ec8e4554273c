import { create } from 'zustand'
import { isGridEmpty } from '../../shared/edit/cells/buildGrid'
import { withSidesJoined } from '../../shared/edit/cells/mask'
import { placeMask } from '../../shared/edit/cells/MaskWriter'
import { eraseCells } from '../../shared/edit/paint/paintCells'
import { layersToEdit, layersToRead } from '../../shared/edit/paint/targetLayers'
import { takeClip, type Clip } from '../../shared/edit/selection/clip'
import {
  dropped,
  liftSelection,
  placeClip,
  scopeOf,
  stillFloating,
} from '../../shared/edit/selection/floating'
import { finishJob } from '../../shared/job'
import type { Point } from '../../shared/level/geometry'
import { chooseTool, useActiveTool } from '../editor/activeTool'
import { activeDocument, currentLevel } from '../editor/documents/documents'
import { runJob } from '../editor/runEdit'
import { refuseDuringJob } from '../editor/runningJob'
import { refreshed, type Held } from '../painting/heldPaint'
import { notify } from '../widgets/notify'
import { shownSelection } from './overhang'
import { commitPlaced, runPlace, selectionDestination } from './selectionEdits'

export const PASTE_TOOL_ID = 'paste'

interface Clipboard {
  readonly copied: Held<Clip> | null
  /** The copy that follows the pointer, which can be turned without turning what was copied. */
  readonly pasting: Held<Clip> | null
  readonly toolBefore: string
}

export const useClipboard = create<Clipboard>(() => ({ copied: null, pasting: null, toolBefore: 'select' }))

useActiveTool.subscribe(({ toolId }) => {
  if (toolId !== PASTE_TOOL_ID) useClipboard.setState({ pasting: null })
})

function keep(clip: Clip | null, documentId: string): void {
  if (clip) useClipboard.setState({ copied: { ...clip, documentId } })
}

export function copySelection(): Promise<void> {
  const [destination, selection] = [selectionDestination(), shownSelection()!]
  return runJob(
    'Copy',
    function* (level) {
      const floating = stillFloating(activeDocument().overhang?.level ?? level, destination, selection)
      const surface = withSidesJoined(level, destination.joinsSides)
      return (
        floating?.clip ?? (yield* takeClip(surface, layersToRead(level, scopeOf(destination)), selection))
      )
    },
    keep,
  )
}

export function cutSelection(): Promise<void> {
  const selection = shownSelection()!
  return runJob(
    'Cut',
    (level) => liftSelection(activeDocument().overhang?.level ?? level, selectionDestination(), selection),
    (lifted, documentId) => {
      if (!lifted) return
      keep(lifted.clip, documentId)
      commitPlaced('Cut', { level: lifted.under, selection: dropped(selection) }, documentId)
    },
  )
}

/** Floating cells go alone, uncovering what was there. */
export function deleteSelection(): Promise<void> {
  const [destination, selection] = [selectionDestination(), shownSelection()!]
  return runPlace('Delete', function* (level) {
    const ids = layersToEdit(level, scopeOf(destination)).map(({ id }) => id)
    const rest =
      stillFloating(level, destination, selection)?.under ??
      (yield* eraseCells(level, ids, selection, { mend: destination.mendsTerrain }))
    return { level: rest, selection: dropped(selection) }
  })
}

export function startPaste(): void {
  // The job may be the copy that is meant.
  if (refuseDuringJob()) return
  const { copied, toolBefore } = useClipboard.getState()
  const { toolId } = useActiveTool.getState()
  chooseTool(PASTE_TOOL_ID)
  useClipboard.setState({ pasting: copied, toolBefore: toolId === PASTE_TOOL_ID ? toolBefore : toolId })
}

export function cancelPaste(): void {
  chooseTool(useClipboard.getState().toolBefore)
}

/** What was pasted is left floating, ready to be dragged. */
export function pasteAt(
  clip: Held<Clip>,
  corner: Point,
  destination = selectionDestination(),
): Promise<void> {
  return runPlace('Paste', (level) => placeClip(level, destination, refreshed(clip), corner))
}

export async function pasteInPlace(): Promise<void> {
  const clip = useClipboard.getState().copied!
  const { x, y } = clip.corner
  const level = currentLevel()
  // Only a copy that came from across this level's seam goes round it.
  const joinsSides = selectionDestination().joinsSides && clip.documentId === activeDocument().id
  if (isGridEmpty(finishJob(placeMask(level, clip.mask, clip.corner)))) {
    notify(`The cells were copied from column ${x}, row ${y}, which is outside this level.`, {
      action: { label: 'Paste elsewhere', run: startPaste },
    })
  } else await pasteAt(clip, clip.corner, { ...selectionDestination(), joinsSides })
}
