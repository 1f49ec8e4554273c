import { useCameras } from '../editor/cameras'
import { refreshCommands } from '../editor/commands/commandStatus'
import { useDocuments } from '../editor/documents/documents'
import { followDocuments } from '../editor/followDocuments'
import { cancelGesture, useDraft } from '../editor/gesture'
import { useImages } from '../editor/images'
import { usePanes } from '../editor/panes'
import { useStage } from '../editor/stage'
import { followImages } from '../files/outside/followImages'
import { useTheme } from '../styles/theme'
import { useDialogs } from '../widgets/dialogs'
import { requestFrame } from './frameLoop'
import { reducedMotion } from './reducedMotion'

function cancelOnEscape(event: KeyboardEvent): void {
  if (event.key !== 'Escape' || !cancelGesture()) return
  event.preventDefault()
  event.stopImmediatePropagation()
}

/** Call once, after the first level is open. */
export function startCanvas(): void {
  for (const store of [useDocuments, useDraft, useCameras, usePanes, useStage, useImages, useTheme])
    store.subscribe(requestFrame)
  usePanes.subscribe(refreshCommands)
  useDialogs.subscribe(cancelGesture)
  window.addEventListener('keydown', cancelOnEscape, { capture: true })
  reducedMotion().addEventListener('change', () => usePanes.setState({ spin: false }))
  followDocuments()
  followImages()
}
