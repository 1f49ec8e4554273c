import { resolve } from 'node:path'
import { normalizePath, type Plugin } from 'vite'

const PATHS = normalizePath(resolve('shared/paths.ts'))

/** Serves `shared/paths.ts` in place of `pathe`, so that no import can miss what it mends. */
export function pathsPlugin(): Plugin {
  return {
    name: 'paths',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^pathe$/ },
      handler: (_id, importer) => (normalizePath(importer ?? '') === PATHS ? null : PATHS),
    },
  }
}
