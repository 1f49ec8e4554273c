import { create } from 'zustand'
import { dismissNotice, useNotices } from '../widgets/notify'
import { onShellEvent } from './bridge'
import { SERVER_AWAY } from './httpTransport'

/** `connected` is false while the browser shell's server is away. */
export const useConnection = create(() => ({ connected: true }))

export function followConnection(): void {
  onShellEvent('connection', ({ connected }) => {
    if (connected !== useConnection.getState().connected) useConnection.setState({ connected })
    if (!connected) return
    for (const { id, message } of useNotices.getState().notices)
      if (message.includes(SERVER_AWAY)) dismissNotice(id)
  })
}
