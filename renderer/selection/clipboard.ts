import { isGridEmpty } from '../../shared/edit/cells/buildGrid'
import { placeMask } from '../../shared/edit/cells/MaskWriter'
import { layersToEdit, layersToRead } from '../../shared/edit/layers/targetLayers'
import type { Clip } from '../../shared/edit/selection/clip'
import {
  clipOf,
  dropped,
  eraseSelection,
  liftSelection,
  placeClip,
  scopeOf,
  stillFloating,
  uncovered,
} from '../../shared/edit/selection/floating'
import { finishJob, part } from '../../shared/job'
import type { Point } from '../../shared/level/geometry'
import { defineState } from '../editor/defineState'
import type { Editor } from '../editor/Editor'
import { cellLevel } from '../editor/gridInHand'
import { refuseDuringJob, runJob } from '../editor/runEdit'
import { toolState } from '../editor/Toolbox'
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

export const clipboardState = defineState<Clipboard>(() => ({
  copied: null,
  pasting: null,
  toolBefore: 'select',
}))

function keep(editor: Editor, clip: Clip | null, documentId: string): void {
  if (clip) editor.set(clipboardState, { copied: { ...clip, documentId } })
}

export function copySelection(editor: Editor): Promise<void> {
  const [destination, selection] = [selectionDestination(editor), shownSelection(editor)!]
  return runJob(
    editor,
    'Copy',
    function* (whole) {
      const level = cellLevel(editor, whole)
      const floating = stillFloating(editor.document.overhang?.level ?? level, destination, selection)
      return (
        floating?.clip ??
        (yield* clipOf(level, destination, layersToRead(level, scopeOf(destination)), selection))
      )
    },
    (clip, documentId) => keep(editor, clip, documentId),
  )
}

export function cutSelection(editor: Editor): Promise<void> {
  const selection = shownSelection(editor)!
  return runJob(
    editor,
    'Cut',
    function* (level) {
      const shown = editor.document.overhang?.level ?? cellLevel(editor, level)
      const lifted = yield* part(liftSelection(shown, selectionDestination(editor), selection), 0, 2)
      return lifted && { clip: lifted.clip, rest: yield* part(uncovered(lifted), 1, 2) }
    },
    (cut, documentId) => {
      if (!cut) return
      keep(editor, cut.clip, documentId)
      commitPlaced(editor, 'Cut', { level: cut.rest, selection: dropped(selection) }, documentId)
    },
  )
}

/** Floating cells go alone, uncovering what was there. */
export function deleteSelection(editor: Editor): Promise<void> {
  const [destination, selection] = [selectionDestination(editor), shownSelection(editor)!]
  return runPlace(editor, 'Delete', function* (level) {
    // Refuses a locked or hidden layer, even under floating cells.
    layersToEdit(level, scopeOf(destination))
    const floating = stillFloating(level, destination, selection)
    const rest = yield* floating ? uncovered(floating) : eraseSelection(level, destination, selection)
    return { level: rest, selection: dropped(selection) }
  })
}

export function startPaste(editor: Editor): void {
  // The job may be the copy that is meant.
  if (refuseDuringJob(editor)) return
  const { copied, toolBefore } = editor.get(clipboardState)
  const { toolId } = editor.get(toolState)
  editor.tools.choose(PASTE_TOOL_ID)
  editor.set(clipboardState, { pasting: copied, toolBefore: toolId === PASTE_TOOL_ID ? toolBefore : toolId })
}

export function cancelPaste(editor: Editor): void {
  editor.tools.choose(editor.get(clipboardState).toolBefore)
}

/** What was pasted is left floating, ready to be dragged. */
export function pasteAt(
  editor: Editor,
  clip: Held<Clip>,
  corner: Point,
  destination = selectionDestination(editor),
): Promise<void> {
  return runPlace(editor, 'Paste', (level) => placeClip(level, destination, refreshed(editor, clip), corner))
}

export async function pasteInPlace(editor: Editor): Promise<void> {
  const clip = editor.get(clipboardState).copied!
  const { x, y } = clip.corner
  const level = cellLevel(editor)
  // Only a copy that came from across this level's seam goes round it.
  const joinsSides = selectionDestination(editor).joinsSides && clip.documentId === editor.document.id
  if (isGridEmpty(finishJob(placeMask(level, clip.mask, clip.corner)))) {
    notify(`The cells were copied from column ${x}, row ${y}, which is outside this level.`, {
      action: { label: 'Paste elsewhere', run: () => startPaste(editor) },
    })
  } else await pasteAt(editor, clip, clip.corner, { ...selectionDestination(editor), joinsSides })
}
