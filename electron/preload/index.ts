import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { IPC, type ShellEvent, type Transport } from '../../shared/bridge/transport'

const transport: Transport = {
  call: (method, args) => ipcRenderer.invoke(IPC.call, method, args),
  listen: (listener) => void ipcRenderer.on(IPC.event, (_, event: ShellEvent) => listener(event)),
  // A channel of its own, so that the page can gain a path only by holding a real file.
  async droppedPath(file) {
    const path = webUtils.getPathForFile(file)
    return path === '' ? null : ((await ipcRenderer.invoke(IPC.drop, path)) as string | null)
  },
}

contextBridge.exposeInMainWorld('belfryShell', transport)
