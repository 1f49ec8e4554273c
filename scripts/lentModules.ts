import type { Plugin, Rolldown } from 'vite'

/** Large modules that import nothing. The package holds each once, in the page's build, and the command line borrows it. */
const LENT = [
  { specifier: '@hpcc-js/wasm-zstd', id: /wasm-zstd\/dist\/index\.js$/, file: 'assets/zstd.js' },
  { specifier: 'virtual:play-page?raw', id: /^\0play-page$/, file: 'assets/play-page.js' },
]

/** For the page's build. */
export function lendingChunkNames({ facadeModuleId }: Rolldown.PreRenderedChunk): string {
  const path = facadeModuleId?.replaceAll('\\', '/') ?? ''
  return LENT.find(({ id }) => id.test(path))?.file ?? 'assets/[name]-[hash].js'
}

/** For the command line's build. */
export function borrowingPlugin(): Plugin {
  return {
    name: 'borrowed-modules',
    enforce: 'pre',
    resolveId(id) {
      const lent = LENT.find(({ specifier }) => specifier === id)
      return lent && { id: `../renderer/${lent.file}`, external: true }
    },
  }
}
