import { createCanvas } from '@napi-rs/canvas'
import { readRow } from '../../../level/cellGrid'
import { allLayers } from '../../../level/layerTree'
import { memoryHost, readFrom, writeAs } from '../../testing/memoryHost'

export const blankPng = (width, height) => createCanvas(width, height).encodeSync('png')

const TILES = blankPng(64, 64)

/** Files in memory, by absolute path. Saving adds to them. `/game/tiles.png` holds 4 × 4 tiles of 16 px. */
export function project(given = {}) {
  const files = { '/game/tiles.png': TILES, ...given }
  const plain = memoryHost(files)
  const host = { ...plain, imageSize: (path) => plain.imageSize(path).catch(() => null) }
  return {
    files,
    host,
    open: (path = '/game/map.tmx') => readFrom(files[path], path, host),
    save: async (level, path = '/game/map.tmx', options = {}) => {
      const written = await writeAs(level, path.split('.').at(-1), { path, ...options }, host)
      for (const file of [{ path, bytes: written.bytes }, ...written.companions])
        files[file.path] = file.bytes
      return written
    },
  }
}

export const SHEET = `<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="16" columns="4"><image source="tiles.png" width="64" height="64"/></tileset>`

/** A 2 × 1 map, unless `attributes` say otherwise. */
export function tmx(body, attributes = {}) {
  const all = { orientation: 'orthogonal', width: 2, height: 1, tilewidth: 16, tileheight: 16, ...attributes }
  return `<map ${Object.entries(all)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ')}>\n${body}\n</map>\n`
}

export const csvLayer = (gids) => `<layer name="Ground"><data encoding="csv">${gids}</data></layer>`

/** Opens `map` as `/game/map.tmx`, among `files`. */
export async function openMap(map, files = {}) {
  const game = project({ '/game/map.tmx': map, ...files })
  return { ...game, ...(await game.open()) }
}

export const layerNamed = (level, name) => allLayers(level).find(({ layer }) => layer.name === name).layer
export const rowOf = (level, y = 0) => [...readRow(level.layers[0].cells, y)]

/** What the level holds, apart from how some file spelled it. */
export function contentOf(level) {
  const plain = (key, value) =>
    key === 'kept' ? undefined : ArrayBuffer.isView(value) ? value.join() : value
  return JSON.parse(JSON.stringify(level, plain))
}
