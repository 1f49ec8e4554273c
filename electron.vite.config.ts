import { resolve } from 'node:path'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'
import { commonJsFolderPlugin } from './scripts/commonJsFolderPlugin'
import { borrowingPlugin, lendingChunkNames } from './scripts/lentModules'
import { pathsPlugin } from './scripts/pathsPlugin'
import { playPagePlugin } from './scripts/playPagePlugin'
import { workerEntriesPlugin } from './scripts/workerEntriesPlugin'

/** On a busy machine, notes on the build's own timing would greet every `npm start`. */
const QUIET = { bundlerTimings: false }

export default defineConfig({
  main: {
    plugins: [pathsPlugin(), borrowingPlugin(), commonJsFolderPlugin()],
    build: {
      // The command line runs on the user's own Node, not Electron's.
      target: 'node20.19',
      license: { fileName: 'licences.md' },
      rolldownOptions: {
        input: {
          index: 'electron/main/index.ts',
          cli: 'electron/cli/index.ts',
          script: 'electron/script/index.ts',
        },
        checks: QUIET,
        output: {
          // Node starts CommonJS much sooner than ES modules, which a small export feels.
          format: 'cjs',
          entryFileNames: '[name].js',
          chunkFileNames: '[name]-[hash].js',
          // The names of functions and classes are kept, so that a fault's stack can be read. So are the lines,
          // since Node prints the one that threw a script's uncaught error.
          minify: { mangle: { keepNames: true }, codegen: { removeWhitespace: false } },
          comments: false,
        },
      },
    },
  },
  preload: {
    build: {
      rolldownOptions: {
        input: { index: 'electron/preload/index.ts' },
        // A sandboxed preload script is one CommonJS file.
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [react(), pathsPlugin(), playPagePlugin(), workerEntriesPlugin()],
    build: {
      // The browser shell meets browsers other than Electron's own Chromium.
      target: 'es2023',
      license: { fileName: 'licences.md' },
      minify: true,
      // The page loads from this machine, so its size costs no download.
      chunkSizeWarningLimit: 3000,
      rolldownOptions: {
        input: resolve('renderer/index.html'),
        checks: QUIET,
        output: { chunkFileNames: lendingChunkNames },
      },
    },
  },
})
