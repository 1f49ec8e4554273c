import { existsSync } from 'node:fs'
import which from 'which'

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome']
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:/Program Files/Google/Chrome/Application/chrome.exe',
]

/** The Chromium or Chrome that the journeys use. Without one, Playwright looks for its own download. */
export const findBrowser = () =>
  process.env.BELFRY_TEST_BROWSER ||
  COMMANDS.map((command) => which.sync(command, { nothrow: true })).find(Boolean) ||
  USUAL_PLACES.find((path) => existsSync(path))
