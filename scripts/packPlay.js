// Packs the last build's part for games as a package of its own, `belfry-play`, which depends on nothing.
// Its layout and exports are Belfry's, so a game that installs it as `belfry` imports from it in the same way.

import { execFileSync } from 'node:child_process'
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { npmCommand } from './run.js'

const FILES = ['out/game', 'resources/level.schema.json', 'resources/world.schema.json', 'LICENSE']
const isPacked = (target) =>
  [...FILES, 'package.json'].some((file) => (target.default ?? target).startsWith(`./${file}`))

const { version, license, author, keywords, type, exports, engines } = JSON.parse(
  readFileSync('package.json', 'utf8'),
)
const manifest = {
  name: 'belfry-play',
  version,
  description: "Plays Belfry's levels and projects in a game, with the editor's own drawing and simulation",
  keywords,
  license,
  author,
  type,
  sideEffects: false,
  exports: Object.fromEntries(Object.entries(exports).filter(([, target]) => isPacked(target))),
  engines,
}

const folder = mkdtempSync(join(tmpdir(), 'belfry-play-'))
process.on('exit', () => rmSync(folder, { recursive: true, force: true }))
for (const file of FILES) cpSync(file, join(folder, file), { recursive: true })
cpSync('docs/in-a-game.md', join(folder, 'README.md'))
writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`)
const pack = ['pack', folder, '--pack-destination', resolve(process.argv[2] ?? '.'), '--loglevel=error']
execFileSync(...npmCommand(...pack), { stdio: 'inherit' })
