import type { ArgsOf } from '../../shared/bridge/methods'
import { bridge, onShellEvent, session } from './bridge'

const askBeforeLeaving = (event: BeforeUnloadEvent): void => event.preventDefault()

/** `unsaved` is true if any open level is: closing then asks first. */
export function showWindowState(state: ArgsOf<'setWindowState'>): void {
  document.title = state.title
  if (session().shell === 'electron') void bridge.setWindowState(state)
  else if (state.unsaved) addEventListener('beforeunload', askBeforeLeaving)
  else removeEventListener('beforeunload', askBeforeLeaving)
}

/** Electron's window closes only if `confirm` gives true. A browser asks in its own words. */
export function onCloseRequest(confirm: () => Promise<boolean>): void {
  onShellEvent('closeRequested', async () => {
    let close = false
    try {
      close = await confirm()
    } finally {
      await bridge.answerClose({ close })
    }
  })
}

/** Files that the system asks a running Belfry to open. The first one is `session().startFile`. */
export function onOpenFile(open: (path: string) => void): void {
  onShellEvent('openFile', ({ path }) => open(path))
  if (session().shell === 'electron') void bridge.readyForFiles()
}
