import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { version } from '../../package.json'
import type { Handlers } from '../../shared/bridge/methods'
import type { Session } from '../../shared/bridge/results'
import type { ShellEvent } from '../../shared/bridge/transport'
import { inTurn } from '../files/inTurn'
import { RecentFiles } from '../userData/RecentFiles'
import { RecoveryStore } from '../userData/RecoveryStore'
import { SavedVersions } from '../userData/SavedVersions'
import { Settings } from '../userData/Settings'
import { permittedLevel, type Access } from './access'
import { fileHandlers } from './fileHandlers'
import { PageWatcher } from './PageWatcher'

export interface ServiceOptions extends Pick<Session, 'shell' | 'startFile' | 'roots'> {
  readonly access: Access
  readonly dataFolder: string
  readonly emit: (event: ShellEvent) => void
}

export interface FileService {
  readonly handlers: Partial<Handlers>
  /** The page has gone: stops watching, and offers its unsaved work to others. */
  release(): Promise<void>
  /** The same page is back. */
  resume(): Promise<void>
}

const platform = process.platform === 'darwin' ? 'mac' : process.platform === 'win32' ? 'windows' : 'linux'

/** Everything that both shells do for one page. */
export function createFileService(options: ServiceOptions): FileService {
  const { shell, startFile, roots, access, dataFolder, emit } = options
  const settings = new Settings(join(dataFolder, 'settings'))
  const recent = new RecentFiles(dataFolder)
  const versions = new SavedVersions(join(dataFolder, 'versions'))
  const recovery = new RecoveryStore(join(dataFolder, 'recovery'))
  const watcher = new PageWatcher((path) => emit({ type: 'fileChanged', path }))
  // Checking a path takes time, during which a later record must not overtake its snapshot.
  const queue = randomUUID()
  const inOrder = <T>(work: () => Promise<T>): Promise<T> => inTurn(queue, work)

  const handlers: Partial<Handlers> = {
    ...fileHandlers({ access, versions, watcher, defaultFolder: roots[0] }),

    session: async () => ({ shell, platform, version, startFile, roots, settings: await settings.readAll() }),
    saveSetting: ({ name, json }) => settings.update(name, () => JSON.parse(json)),

    async recentFiles() {
      const paths = await recent.list()
      for (const path of paths) access.recall(path)
      const allowed = await Promise.all(paths.map((path) => access.allowsLevel(path)))
      return paths.filter((_, i) => allowed[i])
    },
    addRecentFile: async ({ path }) => recent.add(await permittedLevel(access, path)),
    clearRecentFiles: () => recent.clear(),

    snapshotRecovery: ({ document, name, path, bytes }) =>
      inOrder(async () => {
        // Recovering grants the path, so it is kept only if the page has it now.
        const kept = path && (await permittedLevel(access, path).catch(() => null))
        await recovery.snapshot(document, { name, path: kept }, bytes)
      }),
    appendRecovery: ({ document, bytes }) => inOrder(() => recovery.append(document, bytes)),
    discardRecovery: ({ document }) => inOrder(() => recovery.discard(document)),
    listRecoverable: () => recovery.listAbandoned(),
    claimRecovery: ({ id, document }) => recovery.claim(id, document),
    async readRecovery({ document }) {
      const recovered = await inOrder(() => recovery.read(document))
      if (recovered?.path) access.recall(recovered.path)
      return recovered
    },
  }

  return {
    handlers,
    release() {
      watcher.watch([])
      return inOrder(() => recovery.release())
    },
    resume: () => inOrder(() => recovery.resume()),
  }
}
