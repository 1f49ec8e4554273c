import { BrowserWindow, nativeTheme } from 'electron'
import { isOwnPage, pageUrl } from './appOrigin'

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
      // Its dictionaries would be downloaded.
      spellcheck: false,
    },
  })
  const { webContents } = window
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
