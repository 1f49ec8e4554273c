import { refreshCommands } from '../registry/commandStatus'
import { useCameras } from '../state/cameras'
import { useDocuments } from '../state/documents'
import { followDocuments } from '../state/followDocuments'
import { cancelGesture, useDraft } from '../state/gesture'
import { useImages } from '../state/images'
import { usePanes } from '../state/panes'
import { useStage } from '../state/stage'
import { useTheme } from '../styles/theme'
import { useDialogs } from '../widgets/dialogs'
import { followImages } from './followImages'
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
