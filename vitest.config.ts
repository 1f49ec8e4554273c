import { defineConfig } from 'vitest/config'
import { pathsPlugin } from './scripts/pathsPlugin.ts'
import { playPagePlugin } from './scripts/playPagePlugin.ts'

const CORPUS_TESTS = '**/*.corpus.test.ts'
const common = {
  setupFiles: ['shared/testing/seedProperties.ts'],
  testTimeout: 120_000,
  hookTimeout: 120_000,
}

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      {
        plugins: [pathsPlugin(), playPagePlugin()],
        test: {
          ...common,
          name: 'unit',
          include: ['{shared,electron,renderer,scripts}/**/*.test.ts'],
          exclude: [CORPUS_TESTS],
        },
      },
      {
        plugins: [pathsPlugin(), playPagePlugin()],
        test: { ...common, name: 'corpus', include: [CORPUS_TESTS] },
      },
    ],
  },
})
