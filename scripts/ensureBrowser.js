import { chromium } from '@playwright/test'
import which from 'which'
import { findBrowser } from './findBrowser.js'
import { attempt, npmCommand } from './run.js'

/** Being there isn't enough: Ubuntu's `chromium-browser` may be only a note about a snap. */
async function ifItStarts(executablePath) {
  const browser = executablePath && (await chromium.launch({ executablePath }).catch(() => null))
  if (!browser) return null
  await browser.close()
  return executablePath
}

function fromApt() {
  if (process.getuid?.() !== 0 || !which.sync('apt-get', { nothrow: true })) return null
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } }
  attempt('apt-get', ['update'], options)
  attempt('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium'], options)
  return findBrowser()
}

function fromPlaywright() {
  attempt(...npmCommand('exec', '--', 'playwright', 'install', '--no-shell', 'chromium'))
  return chromium.executablePath()
}

/** The path of a Chromium that starts, installed now if need be. Failing that, says what to run, and exits. */
export async function ensureBrowser() {
  const chosen = process.env.BELFRY_TEST_BROWSER
  const sources = chosen
    ? [findBrowser]
    : [findBrowser, () => chromium.executablePath(), fromApt, fromPlaywright]
  for (const source of sources) {
    const path = await ifItStarts(source())
    if (path) return path
  }
  console.error(
    chosen
      ? `BELFRY_TEST_BROWSER names ${chosen}, which doesn't start.`
      : 'The journeys need Chromium or Chrome. Run this, then test again:\n\n  npx playwright install --with-deps chromium\n',
  )
  process.exit(1)
}
