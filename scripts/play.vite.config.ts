import { defineConfig } from 'vite'
import { pathsPlugin } from './pathsPlugin.ts'

/** `belfry/play`: modules that a browser, a bundler and Node all take as they are. Readers and art load on demand. */
export default defineConfig({
  plugins: [pathsPlugin()],
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    outDir: 'out/game',
    emptyOutDir: false,
    target: 'es2023',
    license: { fileName: 'licences.md' },
    lib: { entry: 'renderer/runtime/index.ts', formats: ['es'], fileName: 'play' },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      treeshake: { moduleSideEffects: false },
      output: { chunkFileNames: 'play/[name]-[hash].js', minify: true },
    },
  },
})
