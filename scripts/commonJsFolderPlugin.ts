import type { Plugin } from 'vite'

/** Tells Node that the build's `.js` files are CommonJS, though the package's are modules. Scripts import a module. */
export function commonJsFolderPlugin(): Plugin {
  return {
    name: 'commonjs-folder',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' })
      this.emitFile({ type: 'asset', fileName: 'script.mjs', source: "export * from './script.js'\n" })
    },
  }
}
