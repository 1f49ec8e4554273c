import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const readAtRoot = (name) => readFileSync(new URL(`../../${name}`, import.meta.url), 'utf8')
const manifest = JSON.parse(readAtRoot('package.json'))

test("only versions of Node that can load Electron's downloader are admitted", () => {
  expect(manifest.engines.node).toBe('^20.19.0 || >=22.12.0')
})

test("Electron is no peer, so a game's own version can't clash with it", () => {
  expect(manifest.dependencies).toHaveProperty('electron')
  expect(manifest.peerDependencies ?? {}).not.toHaveProperty('electron')
})

test("the installers have the product's name, and the homepage that a .deb needs", () => {
  expect(manifest.productName).toBe('Belfry')
  expect(readAtRoot('electron-builder.yml')).toMatch(/^extraMetadata:\n(?: .*\n)* {2}homepage: \S+$/m)
})
