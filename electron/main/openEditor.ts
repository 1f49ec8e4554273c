import { dialog, type BrowserWindow } from 'electron'
import type { Handlers } from '../../shared/bridge/methods'
import { IPC, type ShellEvent } from '../../shared/bridge/transport'
import { createFileService, type FileService } from '../service/createFileService'
import { dataFolder } from '../userData/dataFolder'
import { Settings } from '../userData/Settings'
import { answerPage } from './answerPage'
import { pageUrl } from './appOrigin'
import { ChosenPaths } from './ChosenPaths'
import { CloseGuard } from './CloseGuard'
import { bringToFront, createWindow } from './createWindow'
import { FileDialogs } from './FileDialogs'
import { MenuBar } from './MenuBar'

export interface Editor {
  /** Comes to the front, and opens the files as soon as the page listens. */
  open(paths: readonly string[]): void
  release(): Promise<void>
}

async function offerReload(window: BrowserWindow): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: 'The editor has stopped',
    detail: 'Reload it, and it will offer your unsaved work back.',
    buttons: ['Reload', 'Quit'],
    defaultId: 0,
    cancelId: 0,
  })
  if (response === 0) window.webContents.reload()
  else window.close()
}

/** Opens the one window, and joins its page to the file service, the dialogs and the menu bar. */
export function openEditor(preload: string, files: readonly string[]): Editor {
  const window = createWindow(preload)
  const page = window.webContents
  const emit = (event: ShellEvent): void => {
    if (!window.isDestroyed()) page.send(IPC.event, event)
  }
  const chosen = new ChosenPaths()
  const menuBar = new MenuBar((id) => emit({ type: 'command', id }))
  const closeGuard = new CloseGuard(window, () => emit({ type: 'closeRequested' }))
  const dialogs = new FileDialogs(window, new Settings(dataFolder()))
  const [startFile = null, ...waitingFiles] = files.map((path) => chosen.grant(path))
  let isListening = false

  const newService = (): FileService =>
    createFileService({
      shell: 'electron',
      startFile,
      roots: [],
      access: chosen,
      dataFolder: dataFolder(),
      emit,
    })
  let service = newService()

  function sendWaitingFiles(): void {
    if (isListening) for (const path of waitingFiles.splice(0)) emit({ type: 'openFile', path })
  }

  function forgetPage(): void {
    isListening = false
    closeGuard.forgetPage()
    menuBar.show()
    void service.release()
    service = newService()
  }

  const windowHandlers: Partial<Handlers> = {
    async chooseToOpen(request) {
      const paths = await menuBar.duringDialog(() => dialogs.chooseToOpen(request))
      return paths.map((path) => chosen.grant(path))
    },
    async chooseToSave(request) {
      const path = await menuBar.duringDialog(() => dialogs.chooseToSave(request))
      return path && chosen.grant(path)
    },
    setWindowState({ title, unsaved, path }) {
      closeGuard.unsaved = unsaved
      window.setTitle(title)
      if (process.platform !== 'darwin') return
      window.setDocumentEdited(unsaved)
      window.setRepresentedFilename(path ?? '')
    },
    answerClose: ({ close }) => closeGuard.answer(close),
    setMenu: (description) => menuBar.show(description),
    readyForFiles() {
      isListening = true
      sendWaitingFiles()
    },
  }
  answerPage(page, () => ({ ...service.handlers, ...windowHandlers }), chosen)

  page.on('did-navigate', forgetPage)
  page.on('render-process-gone', (_event, { reason }) => {
    forgetPage()
    if (reason !== 'clean-exit') void offerReload(window)
  })
  window.loadURL(pageUrl()).catch(console.error)

  return {
    open(paths) {
      if (window.isDestroyed()) return
      waitingFiles.push(...paths.map((path) => chosen.grant(path)))
      sendWaitingFiles()
      bringToFront(window)
    },
    release: () => service.release(),
  }
}
