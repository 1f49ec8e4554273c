import { existsSync, lstatSync, readFileSync } from 'node:fs'
import { npm } from './run.js'

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))

function refuseOldNode() {
  const [major, minor] = process.versions.node.split('.').map(Number)
  // Only these can `require` an ES module, as Electron's downloader does.
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return
  console.error(`Belfry needs Node 20.19, or 22.12 or later, and this is ${process.version}.`)
  process.exit(1)
}

function isInstalled() {
  if (!existsSync('node_modules')) return false
  // A linked folder belongs to another checkout, and `npm ci` would empty it.
  if (lstatSync('node_modules').isSymbolicLink()) return true
  return Object.entries(readJson('package-lock.json').packages).every(([folder, { version, optional }]) => {
    const manifest = `${folder}/package.json`
    return folder === '' || optional || (existsSync(manifest) && readJson(manifest).version === version)
  })
}

export function installAndBuild() {
  refuseOldNode()
  if (!isInstalled()) {
    console.error("Installing Belfry's packages…")
    // Spelt out, because a global install from git passes its own settings down to this script.
    const here = ['--global=false', '--prefix', '.', '--include=dev', '--ignore-scripts']
    npm('ci', ...here, '--no-audit', '--no-fund', '--loglevel=error')
  }
  npm('run', '--silent', '--global=false', '--prefix', '.', 'build')
}
