import { resolve } from 'node:path'
import { build, type Plugin, type Rolldown } from 'vite'

const MODULE = 'virtual:play-page?raw'
const RESOLVED = '\0play-page'
const ENTRY = 'renderer/play/page/main.ts'

async function bundlePage(): Promise<Rolldown.OutputChunk> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, minify: true, lib: { entry: resolve(ENTRY), formats: ['iife'], name: 'belfry' } },
  })) as [Rolldown.RolldownOutput]
  return output[0]
}

/** Gives the HTML export the playable page's script, bundled into one string. */
export function playPagePlugin(): Plugin {
  return {
    name: 'play-page',
    enforce: 'pre',
    resolveId: (id) => (id === MODULE ? RESOLVED : null),
    async load(id) {
      return id === RESOLVED ? `export default ${JSON.stringify((await bundlePage()).code)}` : null
    },
  }
}
