import { ipcMain, type IpcMainInvokeEvent, type WebContents } from 'electron'
import { dispatch } from '../../shared/bridge/dispatch'
import type { Handlers } from '../../shared/bridge/methods'
import { IPC, type Reply } from '../../shared/bridge/transport'
import { isOwnPage } from './appOrigin'
import type { ChosenPaths } from './ChosenPaths'

const STRANGER: Reply = { ok: false, message: 'Belfry answers only its own page.', isInputError: false }

export function answerPage(page: WebContents, handlers: () => Partial<Handlers>, chosen: ChosenPaths): void {
  // Asked before anything is awaited, after which the frame may be another or none.
  const isFromPage = ({ sender, senderFrame }: IpcMainInvokeEvent): boolean =>
    sender === page && senderFrame?.parent === null && isOwnPage(senderFrame.url)

  ipcMain.handle(IPC.call, (event, method: unknown, args: unknown) =>
    isFromPage(event) ? dispatch(handlers(), method, args) : STRANGER,
  )
  ipcMain.handle(IPC.drop, (event, path: unknown) =>
    isFromPage(event) && typeof path === 'string' ? chosen.grant(path) : null,
  )
}
