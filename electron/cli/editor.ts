import { stat } from 'node:fs/promises'
import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { defineCommand, type CommandDef } from 'citty'
import { InputError } from '../../shared/InputError'
import { absolutePath, pathInArgument } from '../files/absolutePath'
import { explaining } from '../files/fileErrors'
import { printOutput } from './terminal'

export const examples = ['belfry', 'belfry dungeon.belfry', 'belfry maps/cave.tmx --browser --root .']

// The build puts every Node module in out/main.
const PACKAGE_FOLDER = absolutePath(fileURLToPath(import.meta.url), '../../..')

async function existing(kind: 'file' | 'folder', given: string): Promise<string> {
  const stats = await explaining('read', given, () => stat(given))
  if (stats.isDirectory() !== (kind === 'folder')) throw InputError.inFile(given, `this isn't a ${kind}`)
  return absolutePath(given)
}

function parsePort(text = '0'): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text)
  throw new InputError(`belfry: --port must be a number from 0 to 65535, not "${text}"`)
}

export default defineCommand({
  meta: { name: 'belfry', description: 'Paint one grid; see it square, isometric, hex and as a tower' },
  args: {
    file: { type: 'positional', required: false, description: 'The level to open in the editor' },
    browser: { type: 'boolean', description: 'Use a web browser, not a window of its own' },
    port: { type: 'string', valueHint: 'N', description: 'Browser: the port (by default, any free one)' },
    root: {
      type: 'string',
      valueHint: 'DIR',
      description: 'Browser: the folder to open and save under (by default, the current one)',
    },
    open: {
      type: 'boolean',
      description: 'Browser: open the page, as it does by default',
      negativeDescription: 'Browser: only print the address',
    },
    sandbox: {
      type: 'boolean',
      description: "Window: use Chromium's sandbox, as it does by default",
      negativeDescription: "Window: go without the sandbox, where the system can't provide it",
    },
  },
  async run({ args }) {
    const startFile = args.file === undefined ? null : await existing('file', pathInArgument(args.file))
    const root = await existing('folder', args.root ?? '.')
    const port = parsePort(args.port)

    if (!args.browser) {
      const { runElectron } = await import('../launcher/runElectron')
      const obstacle = await runElectron(PACKAGE_FOLDER, startFile, args.sandbox !== false)
      if (obstacle === null) return
      console.error(`Belfry is using your browser, because ${obstacle}.`)
    }

    const { startServer } = await import('../browser/startServer')
    const { dataFolder } = await import('../userData/dataFolder')
    const server = await startServer({
      port,
      startFile,
      roots: [...new Set(startFile ? [root, absolutePath(dirname(startFile))] : [root])],
      bundleFolder: `${PACKAGE_FOLDER}/out/renderer`,
      dataFolder: dataFolder(),
    })
    // Closing, unlike dying, lets a save that is under way finish.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => void server.close())
    await printOutput(server.url)
    if (args.open === false) return
    const { default: open } = await import('open')
    await open(server.url).catch(() => console.error('Open that address in your browser.'))
  },
}) as CommandDef
