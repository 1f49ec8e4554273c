import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { app, dialog, protocol } from 'electron'
import { z } from 'zod'
import { absolutePath, pathInArgument } from '../files/absolutePath'
import { dataFolder } from '../userData/dataFolder'
import { SCHEME, serveApp } from './appOrigin'
import { openEditor, type Editor } from './openEditor'

const secondInstanceData = z.object({ files: z.array(z.string()) }).catch({ files: [] })

function filesInArguments(): string[] {
  const names = process.argv.slice(1).filter((argument) => !argument.startsWith('-'))
  // Run as `electron APP`, the first is the app itself.
  return names.slice(process.defaultApp ? 1 : 0).map((name) => absolutePath(pathInArgument(name)))
}

/** `buildFolder` holds the built main, preload and renderer folders. */
export function startApp(buildFolder: string): void {
  // The single-instance lock lives here too, so copies with their own data folders run side by side.
  const profile = join(dataFolder(), 'electron')
  mkdirSync(profile, { recursive: true, mode: 0o700 })
  app.setPath('userData', profile)

  const earlyFiles = filesInArguments()
  if (!app.requestSingleInstanceLock({ files: earlyFiles })) return app.quit()

  let editor: Editor | undefined
  function open(paths: readonly string[]): void {
    if (editor) editor.open(paths)
    else earlyFiles.push(...paths)
  }
  app.on('second-instance', (_event, _argv, _folder, data) => open(secondInstanceData.parse(data).files))
  app.on('open-file', (event, path) => {
    event.preventDefault()
    open([absolutePath(path)])
  })
  // This also finishes a quit that was held up to ask about unsaved work.
  app.on('window-all-closed', () => void Promise.resolve(editor?.release()).finally(() => app.quit()))

  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ])
  // Awaiting this at the top level of a module would never end.
  app
    .whenReady()
    .then(() => {
      serveApp(join(buildFolder, 'renderer'))
      editor = openEditor(join(buildFolder, 'preload/index.cjs'), earlyFiles)
    })
    .catch((error: unknown) => {
      console.error(error)
      dialog.showErrorBox("Belfry couldn't start", String(error))
      app.exit(2)
    })
}
