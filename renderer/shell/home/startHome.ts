import { onCommandRun } from '../../editor/commands/registry'
import { activeDocument, useDocuments } from '../../editor/documents/documents'
import { leaveHome } from '../../editor/home'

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
