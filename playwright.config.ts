import { defineConfig } from '@playwright/test'
import { findBrowser } from './scripts/findBrowser.js'

const CORPUS_JOURNEYS = '*.corpus.spec.ts'

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'journeys', testMatch: '*.spec.ts', testIgnore: CORPUS_JOURNEYS },
    { name: 'corpus', testMatch: CORPUS_JOURNEYS },
  ],
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 800 },
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findBrowser() },
  },
})
