import { availableParallelism } from 'node:os'
import { defineConfig } from '@playwright/test'
import { findBrowser } from './scripts/findBrowser.js'

const CORPUS_JOURNEYS = '*.corpus.spec.ts'

/** The main road through each part of the product, which `npm test` takes. All other journeys are long runs. */
const MAIN_JOURNEYS = [
  'check',
  'commandLine',
  'commandLineShell',
  'dungeon',
  'firstLevel',
  'heights',
  'inAGame',
  'ldtk',
  'manual',
  'movingThings',
  'nothingLost',
  'playablePage',
  'project',
  'projectCommandLine',
  'rules',
  'scripts',
  'shell',
  'start',
].map((name) => `${name}.spec.ts`)

/** A journey spends much of its time waiting, so even two cores keep two busy. */
const WORKERS = Math.max(2, Math.floor(availableParallelism() / 2))

// Playwright sets this in its workers. Beside NO_COLOR, it makes every Node that a journey starts print a warning.
delete process.env.FORCE_COLOR

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'journeys', testMatch: MAIN_JOURNEYS },
    { name: 'long', testMatch: '*.spec.ts', testIgnore: [...MAIN_JOURNEYS, CORPUS_JOURNEYS] },
    { name: 'corpus', testMatch: CORPUS_JOURNEYS },
  ],
  fullyParallel: true,
  workers: WORKERS,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 60_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findBrowser(), args: ['--disable-gpu'] },
  },
})
