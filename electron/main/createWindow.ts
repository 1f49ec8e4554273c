import { BrowserWindow, Menu, nativeTheme } from 'electron'
import { isOwnPage, pageUrl } from './appOrigin'
import { textFieldMenuTemplate } from './menuTemplate'

const PERMISSIONS = ['clipboard-read', 'clipboard-sanitized-write']

/** A window whose page has no Node, goes nowhere else, and is granted nothing but the clipboard. */
export function createWindow(preload: string): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Belfry',
    width: 1360,
    height: 860,
    minWidth: 1024,
    minHeight: 700,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#141416' : '#f2f0ec',
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  const { webContents } = window
  // Even with spellcheck off, the session downloads a dictionary for each of its languages.
  webContents.session.setSpellCheckerLanguages([])
  webContents.on('context-menu', (_event, { isEditable, editFlags }) => {
    if (isEditable) Menu.buildFromTemplate(textFieldMenuTemplate(editFlags)).popup({ window })
  })
  webContents.on('will-navigate', (event) => {
    const isReload = event.url === pageUrl()
    if (!isReload) event.preventDefault()
  })
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
  webContents.on('preload-error', (_event, path, error) => console.error(path, error))

  const isGranted = (permission: string, url: string): boolean =>
    PERMISSIONS.includes(permission) && isOwnPage(url)
  webContents.session.setPermissionRequestHandler((_contents, permission, answer, { requestingUrl }) =>
    answer(isGranted(permission, requestingUrl)),
  )
  webContents.session.setPermissionCheckHandler((_contents, permission, origin) =>
    isGranted(permission, origin),
  )
  return window
}

export function bringToFront(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.show()
}
