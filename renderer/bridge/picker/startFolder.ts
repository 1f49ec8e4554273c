import type { Folder } from '../../../shared/bridge/results'
import { bridge, session } from '../bridge'

let lastFolder: string | undefined

export function rememberFolder(path: string): void {
  lastFolder = path
}

/** The wanted folder, else the last one used, else a root: any of them may have gone. */
export async function firstListableFolder(wanted: string | undefined): Promise<Folder> {
  const { roots } = session()
  for (const path of [wanted, lastFolder, ...roots.slice(1)]) {
    const folder = path && (await bridge.listFolder({ path }).catch(() => null))
    if (folder) return folder
  }
  return bridge.listFolder({ path: roots[0]! })
}
