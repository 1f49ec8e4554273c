/** Tiled maps of any size for the benchmarks: rooms of varied ground, walls with gaps, and scattered things. */

import { execFileSync } from 'node:child_process'
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { deflateSync } from 'node:zlib'
import { createCanvas } from '@napi-rs/canvas'
import { hashPosition } from '../../shared/level/dressCells'
import { CLI } from '../support/startBrowserShell'

const [GROUNDS, WALLS, THINGS] = [32, 16, 16]
const START = GROUNDS + WALLS
const [ROOM_WIDTH, ROOM_HEIGHT] = [11, 10]

const roll = (x: number, y: number, stream: number, sides: number) =>
  hashPosition(x + stream * 20_011, y) % sides
const isWall = (x: number, y: number) =>
  (x % ROOM_WIDTH === 0 || y % ROOM_HEIGHT === 0) && roll(x >> 1, y >> 1, 1, 9) > 1

const LAYERS = {
  Ground: (x: number, y: number) =>
    1 + 4 * roll(Math.floor(x / ROOM_WIDTH), Math.floor(y / ROOM_HEIGHT), 2, GROUNDS / 4) + roll(x, y, 3, 4),
  Walls: (x: number, y: number) => (isWall(x, y) ? 1 + GROUNDS + roll(x, y, 4, WALLS) : 0),
  Things(x: number, y: number) {
    if (x === 1 && y === 1) return 1 + START
    return isWall(x, y) || roll(x, y, 5, 40) > 0 ? 0 : 2 + START + roll(x, y, 6, THINGS - 1)
  },
}

function roleOf(id: number) {
  if (id < START) return id < GROUNDS ? 'floor' : 'wall'
  return id === START ? 'start' : id === START + 1 ? 'coin' : 'prop'
}

const roleXml = (id: number) =>
  `<properties><property name="belfry:role" value="${roleOf(id)}"/></properties>`

function drawTile(context, id: number, left: number, top: number, side: number) {
  const grain = side / 8
  context.save()
  context.beginPath()
  if (id < START) context.rect(left, top, side, side)
  else context.arc(left + side / 2, top + side / 2, side / 3, 0, 2 * Math.PI)
  context.clip()
  const [hue, saturation] = id < GROUNDS ? [70 + 12 * (id >> 2), 30] : id < START ? [220, 8] : [40, 75]
  for (let i = 0; i < 64; i++) {
    context.fillStyle = `hsl(${hue}, ${saturation}%, ${38 + roll(i, id, 7, 12)}%)`
    context.fillRect(left + (i % 8) * grain, top + (i >> 3) * grain, grain + 1, grain + 1)
  }
  context.restore()
}

function sheetTileset(folder: string, side: number) {
  const canvas = createCanvas(8 * side, 8 * side)
  const ids = Array.from({ length: START + THINGS }, (_, id) => id)
  for (const id of ids) drawTile(canvas.getContext('2d'), id, (id % 8) * side, (id >> 3) * side, side)
  writeFileSync(join(folder, 'sheet.png'), canvas.toBuffer('image/png'))
  const tiles = ids.slice(GROUNDS).map((id) => `<tile id="${id}">${roleXml(id)}</tile>`)
  return `columns="8"><image source="sheet.png" width="${8 * side}" height="${8 * side}"/>${tiles.join('')}`
}

function collectionTileset(folder: string, side: number) {
  const tiles = Array.from({ length: START + THINGS }, (_, id) => {
    const canvas = createCanvas(side, side)
    drawTile(canvas.getContext('2d'), id, 0, 0, side)
    writeFileSync(join(folder, `tile-${id}.png`), canvas.toBuffer('image/png'))
    return `<tile id="${id}">${roleXml(id)}<image source="tile-${id}.png" width="${side}" height="${side}"/></tile>`
  })
  return `columns="0">${tiles.join('')}`
}

function layerData(size: number, gidAt: (x: number, y: number) => number, encoding: string) {
  const gids = new Uint32Array(size * size)
  for (let y = 0; y < size; y++) for (let x = 0; x < size; x++) gids[y * size + x] = gidAt(x, y)
  if (encoding === 'zlib')
    return `<data encoding="base64" compression="zlib">${deflateSync(gids).toString('base64')}</data>`
  const rows = Array.from({ length: size }, (_, y) => gids.subarray(y * size, (y + 1) * size).join(','))
  return `<data encoding="csv">\n${rows.join(',\n')}\n</data>`
}

/** Writes a `size` × `size` map of three layers into `folder`, unless it is there, and gives its path. */
export function benchMap(folder: string, size: number, { encoding = 'zlib', collection = false } = {}) {
  const path = join(folder, `${size}-${encoding}${collection ? '-collection' : ''}.tmx`)
  if (existsSync(path)) return path
  const side = collection ? 100 : 32
  const tileSize = `tilewidth="${side}" tileheight="${side}"`
  writeFileSync(
    path,
    `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="${size}" height="${size}" ${tileSize} infinite="0" nextlayerid="4" nextobjectid="1">
 <tileset firstgid="1" name="bench" ${tileSize} tilecount="${START + THINGS}" ${(collection ? collectionTileset : sheetTileset)(folder, side)}</tileset>\n`,
  )
  Object.entries(LAYERS).forEach(([name, gidAt], i) =>
    appendFileSync(
      path,
      ` <layer id="${i + 1}" name="${name}" width="${size}" height="${size}">${layerData(size, gidAt, encoding)}</layer>\n`,
    ),
  )
  appendFileSync(path, '</map>\n')
  return path
}

/** The same map as level JSON, on rolling hills of up to 12 steps. */
export function hillyMap(folder: string, size: number) {
  const path = join(folder, `${size}-hills.json`)
  execFileSync(process.execPath, [CLI, 'export', benchMap(folder, size), path])
  const heights = Array.from({ length: size * size }, (_, i) => {
    const [x, y] = [i % size, Math.floor(i / size)]
    return Math.round(6 + 4 * Math.sin(x / 7) * Math.cos(y / 9) + 2 * Math.sin((x + y) / 23))
  })
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), heights }))
  return path
}
