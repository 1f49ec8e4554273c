import { create } from 'zustand'
import { activeDocument, useDocuments } from '../../state/documents'

export const useHome = create(() => ({ shown: false }))

export function leaveHome(): void {
  useHome.setState({ shown: false })
}

/** Home lies over the level, and steps aside as soon as a level is opened or changed. */
export function showHome(): void {
  const { history } = activeDocument()
  useHome.setState({ shown: true })
  const stop = useDocuments.subscribe(() => {
    if (activeDocument().history === history) return
    stop()
    leaveHome()
  })
}
