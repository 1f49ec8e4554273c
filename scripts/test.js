import { installAndBuild } from './installAndBuild.js'
import { npm } from './run.js'

installAndBuild()
// Imported only now: it needs the packages.
const { ensureBrowser } = await import('./ensureBrowser.js')
npm('run', 'test:unit')
process.env.BELFRY_TEST_BROWSER = await ensureBrowser()
npm('run', 'test:journeys')
