import { defineConfig } from 'vite'

/** What a game imports from the package: one module that imports nothing. */
export default defineConfig({
  build: {
    outDir: 'out/game',
    minify: false,
    lib: { entry: 'shared/game/index.ts', formats: ['es'], fileName: 'index' },
    // Nothing in shared/ acts on being loaded, so the modules that aren't called can go.
    rolldownOptions: { treeshake: { moduleSideEffects: false } },
  },
})
