import { availableParallelism } from 'node:os'
import { defineConfig } from '@playwright/test'
import { findBrowser } from './scripts/findBrowser.js'

const CORPUS_JOURNEYS = '*.corpus.spec.ts'

/** A journey spends much of its time waiting, so even two cores keep two busy. */
const WORKERS = Math.max(2, Math.floor(availableParallelism() / 2))

// Playwright sets this in its workers. Beside NO_COLOR, it makes every Node that a journey starts print a warning.
delete process.env.FORCE_COLOR

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'journeys', testMatch: '*.spec.ts', testIgnore: CORPUS_JOURNEYS },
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
