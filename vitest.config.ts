import { configDefaults, defineConfig } from 'vitest/config'
import { pathsPlugin } from './scripts/pathsPlugin.ts'
import { playPagePlugin } from './scripts/playPagePlugin.ts'

const CORPUS_TESTS = '**/*.corpus.test.ts'
/** Those that take more than a few seconds, mostly searches and property tests. */
const LONG_TESTS = '**/*.long.test.ts'

const project = (name: string, include: string, exclude: string[] = []) => ({
  plugins: [pathsPlugin(), playPagePlugin()],
  test: {
    name,
    include: [include],
    exclude: [...configDefaults.exclude, ...exclude],
    setupFiles: ['shared/testing/seedProperties.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
})

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      project('unit', '{shared,electron,renderer,scripts}/**/*.test.ts', [LONG_TESTS, CORPUS_TESTS]),
      project('long', LONG_TESTS),
      project('corpus', CORPUS_TESTS),
    ],
  },
})
