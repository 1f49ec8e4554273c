import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { chmodSync, copyFileSync, readdirSync, realpathSync, symlinkSync } from 'node:fs'
import { createServer } from 'node:http'
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { textAt } from '../testing/sampleFiles'
import { temporaryFolder } from '../testing/temporaryFolder'
import { runElectron } from './runElectron'

/** A package whose "Electron" is a shell script. */
function packageWith(script) {
  const at = temporaryFolder({
    'node_modules/electron/package.json': '{}',
    'node_modules/electron/path.txt': 'binary',
    'node_modules/electron/dist/binary': `#!/bin/sh\n${script}`,
  })
  chmodSync(at('node_modules/electron/dist/binary'), 0o755)
  return at
}

const VERSION = '45.0.0'
const ZIP_NAME = `electron-v${VERSION}-linux-${process.arch}.zip`
/** Holds one executable, `electron`: a shell script that writes its second argument to the file `ran` in its first. */
const ZIP = Buffer.from(
  'UEsDBBQAAAAAAAAAIQBbfPXlHwAAAB8AAAAIAAAAZWxlY3Ryb24jIS9iaW4vc2gKZWNobyAiJDIiID4gIiQxL3JhbiIKUEsBAhQDFAAAAAAAAAAhAFt89eUfAAAAHwAAAAgAAAAAAAAAAAAAAO2BAAAAAGVsZWN0cm9uUEsFBgAAAAABAAEANgAAAEUAAAAAAA==',
  'base64',
)

/** A package with Electron's real installer and no binary, and a loopback mirror that answers with `status`. */
async function packageWithMirror(status) {
  const at = temporaryFolder({
    'node_modules/electron/package.json': JSON.stringify({ version: VERSION }),
    'node_modules/electron/checksums.json': JSON.stringify({
      [ZIP_NAME]: createHash('sha256').update(ZIP).digest('hex'),
    }),
  })
  copyFileSync('node_modules/electron/install.js', at('node_modules/electron/install.js'))
  symlinkSync(realpathSync('node_modules'), at('node_modules/electron/node_modules'))
  const asked = []
  const mirror = createServer((request, response) => {
    asked.push(request.url)
    response.writeHead(status).end(ZIP)
  })
  await once(mirror.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void mirror.close())
  for (const name of ['ELECTRON_MIRROR', 'npm_config_electron_mirror']) {
    vi.stubEnv(name, `http://127.0.0.1:${mirror.address().port}/`)
  }
  vi.stubEnv('ELECTRON_GET_USE_PROXY', undefined)
  vi.stubEnv('XDG_CACHE_HOME', at('cache'))
  vi.stubEnv('electron_config_cache', at('zips'))
  return { at, asked }
}

describe.runIf(process.platform === 'linux')('the launcher', () => {
  beforeEach(() => {
    vi.stubEnv('DISPLAY', 'pretend')
    vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', '')
    vi.spyOn(process, 'getuid').mockReturnValue(1000)
  })
  afterEach(() => {
    vi.unstubAllEnvs()
    vi.restoreAllMocks()
  })

  test('starts Electron, not plain Node, on the app and the file, with its sandbox', async () => {
    vi.stubEnv('ELECTRON_RUN_AS_NODE', '1')
    const at = packageWith('echo "$#|$2|${ELECTRON_RUN_AS_NODE-unset}" > "$1/ran"')
    expect(await runElectron(at(), '/a b.txt', true)).toBeNull()
    expect(textAt(at('ran'))).toBe('2|/a b.txt|unset\n')
  })

  test.each([
    ['echo "noise\nThe SUID sandbox helper binary was found" >&2; exit 1', /mode 4755.*AppArmor/],
    [
      'echo "noise\nlibnss3.so is missing" >&2; exit 127',
      /^Electron couldn't start \(libnss3.so is missing\)$/,
    ],
    ['exit 3', /exit code 3/],
  ])('explains in one line a start that fails: %#', async (script, reason) => {
    expect(await runElectron(packageWith(script)(), null, true)).toMatch(reason)
  })

  test("doesn't try without a display, or as root unless told to drop the sandbox", async () => {
    const at = packageWith('test "$1" = --no-sandbox')
    vi.spyOn(process, 'getuid').mockReturnValue(0)
    expect(await runElectron(at(), null, true)).toContain('as root')
    expect(await runElectron(at(), null, false)).toBeNull()
    vi.stubEnv('DISPLAY', '')
    vi.stubEnv('WAYLAND_DISPLAY', '')
    expect(await runElectron(at(), null, false)).toContain('no display')
  })

  test("downloads once, into the user's cache, and writes nothing in the package", async () => {
    const { at, asked } = await packageWithMirror(200)
    const before = readdirSync(at('node_modules/electron'))
    for (const file of ['first', 'second']) {
      expect(await runElectron(at(), file, true)).toBeNull()
      expect(textAt(at('ran'))).toBe(`${file}\n`)
    }
    expect(asked).toEqual([`/v${VERSION}/${ZIP_NAME}`])
    expect(readdirSync(at('node_modules/electron'))).toEqual(before)
    expect(readdirSync(at('cache/belfry'))).toEqual([`electron-${VERSION}-${process.arch}`])
  })

  test("gives the installer's own error, and leaves nothing behind", async () => {
    const { at } = await packageWithMirror(404)
    expect(await runElectron(at(), null, true)).toMatch(/^Electron couldn't be downloaded \(.*404.*\)$/)
    expect(readdirSync(at('cache/belfry'))).toEqual([])
  })
})
