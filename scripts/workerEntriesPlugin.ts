import { dirname, parse, resolve } from 'node:path'
import type { Plugin } from 'vite'

const NEW_WORKER = /(?<=new Worker\(\s*)new URL\('([^']+)', import\.meta\.url\)/g

/** Makes each worker an entry of the page's own build. Vite would bundle it apart, with a copy of all that they share. */
export function workerEntriesPlugin(): Plugin {
  return {
    name: 'worker-entries',
    apply: 'build',
    enforce: 'pre',
    config: () => ({
      build: {
        // A worker has no document to preload in.
        modulePreload: {
          polyfill: false,
          resolveDependencies: (_file, files, { hostType }) => (hostType === 'html' ? files : []),
        },
      },
    }),
    transform: {
      filter: { code: 'new Worker(', id: { exclude: /node_modules/ } },
      handler(code, importer) {
        return code.replace(NEW_WORKER, (_call, path: string) => {
          const id = resolve(dirname(importer), path)
          return `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', id, name: parse(id).name })}`
        })
      },
    },
  }
}
