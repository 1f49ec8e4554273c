import { create } from 'zustand'
import { onShellEvent } from './bridge'

/** `connected` is false while the browser shell's server is away. */
export const useConnection = create(() => ({ connected: true }))

onShellEvent('connection', ({ connected }) => {
  if (connected !== useConnection.getState().connected) useConnection.setState({ connected })
})
