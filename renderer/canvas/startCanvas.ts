import { camerasState } from '../editor/cameras'
import { cutawayState } from '../editor/cutaway'
import { documentsState } from '../editor/documents/Documents'
import type { Editor } from '../editor/Editor'
import { draftState } from '../editor/Gestures'
import { imagesState } from '../editor/images'
import { panesState } from '../editor/panes'
import { playEffectsState } from '../editor/playEffects'
import { projectState } from '../editor/project/projectDocument'
import { toolState } from '../editor/Toolbox'
import { useTheme } from '../styles/theme'
import { isDialogOpen, useDialogs } from '../widgets/dialogs'
import { neighbourhoodState } from '../world/neighbours/neighbourhood'
import { worldSettingsState } from '../world/worldState'
import { requestFrame } from './frameLoop'
import { reducedMotion } from './reducedMotion'

function cancelOnEscape(editor: Editor, event: KeyboardEvent): void {
  if (event.key !== 'Escape' || isDialogOpen() || !editor.gesture.cancel()) return
  event.preventDefault()
  event.stopImmediatePropagation()
}

/** Call once, after the first level is open. */
export function startCanvas(editor: Editor): void {
  for (const state of [
    documentsState,
    draftState,
    camerasState,
    cutawayState,
    panesState,
    toolState,
    playEffectsState,
    imagesState,
    projectState,
    neighbourhoodState,
    worldSettingsState,
  ])
    editor.watch<object>(state, requestFrame)
  useTheme.subscribe(requestFrame)
  useDialogs.subscribe(() => editor.gesture.yieldToDialog())
  window.addEventListener('keydown', (event) => cancelOnEscape(editor, event), { capture: true })
  reducedMotion().addEventListener('change', () => editor.set(panesState, { spin: false }))
}
