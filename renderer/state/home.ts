import { create } from 'zustand'
import { onCommandRun } from '../registry/registry'
import { activeDocument, useDocuments } from './documents'

export const useHome = create(() => ({ shown: false }))

export function leaveHome(): void {
  useHome.setState({ shown: false })
}

export function toggleHome(): void {
  useHome.setState(({ shown }) => ({ shown: !shown }))
}

/** Home lies over the level, and steps aside as soon as a level is opened, changed or acted on. */
export function startHome(): void {
  let { history } = activeDocument()
  useDocuments.subscribe(() => {
    if (activeDocument().history !== history) leaveHome()
    history = activeDocument().history
  })
  onCommandRun(({ menu }) => {
    if (menu !== 'File' && menu !== 'Help') leaveHome()
  })
}
