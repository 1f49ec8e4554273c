import { resolve } from 'node:path'
import { deflateSync } from 'node:zlib'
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

/** A script that inflates another and runs it, at under half the size. The page's levels are packed the same way. */
function packed(code: string): string {
  const bytes = `Uint8Array.from(atob('${deflateSync(code, { level: 9 }).toString('base64')}'),c=>c.charCodeAt(0))`
  const text = `new Response(new Blob([${bytes}]).stream().pipeThrough(new DecompressionStream('deflate'))).text()`
  return `${text}.then(text=>document.body.append(Object.assign(document.createElement('script'),{text})))`
}

/** Gives the HTML export the playable page's script, bundled into one string. */
export function playPagePlugin(): Plugin {
  return {
    name: 'play-page',
    enforce: 'pre',
    resolveId: (id) => (id === MODULE ? RESOLVED : null),
    async load(id) {
      return id === RESOLVED ? `export default ${JSON.stringify(packed((await bundlePage()).code))}` : null
    },
  }
}
