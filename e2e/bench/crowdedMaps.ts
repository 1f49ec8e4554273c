/** Tiled maps for the benchmarks that are made of many objects, templates or images. */

import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createCanvas } from '@napi-rs/canvas'
import { hashPosition } from '../../shared/level/dressCells'

const HEAD = '<?xml version="1.0" encoding="UTF-8"?>\n'
const SIDE = 200
const KINDS = ['enemy', 'chest', 'light', 'trigger']

const times = (count: number, line: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => line(i)).join('')
const placeOf = (i: number) =>
  `x="${hashPosition(i, 1) % (SIDE * 32)}" y="${(hashPosition(i, 2) % (SIDE * 64)) / 2}"`
const property = (name: string, value: number, indent: string) =>
  `${indent}<property name="${name}" type="int" value="${value}"/>\n`

function writeMap(path: string, content: string, objects = 0) {
  writeFileSync(
    path,
    `${HEAD}<map version="1.8" tiledversion="1.8.2" orientation="orthogonal" renderorder="right-down" width="${SIDE}" height="${SIDE}" tilewidth="32" tileheight="32" infinite="0" nextlayerid="2" nextobjectid="${objects + 1}">\n${content}</map>\n`,
  )
  return path
}

const writeObjects = (path: string, count: number, object: (i: number) => string) =>
  writeMap(path, ` <objectgroup id="1" name="Things">\n${times(count, object)} </objectgroup>\n`, count)

/** Boxes, points and polygons, and a property on every other one. */
export function objectsMap(folder: string, count: number) {
  return writeObjects(join(folder, 'objects.tmx'), count, (i) => {
    const start = `  <object id="${i + 1}" name="thing ${i}" type="${KINDS[i % 4]}" ${placeOf(i)}`
    if (i % 2 === 0)
      return `${start} width="32" height="16">\n   <properties>\n${property('health', i % 100, '    ')}   </properties>\n  </object>\n`
    if (i % 8 === 1)
      return `${start}>\n   <polygon points="0,0 ${i % 50},4 20,${i % 70} -8,12"/>\n  </object>\n`
    return i % 8 === 3 ? `${start}>\n   <point/>\n  </object>\n` : `${start} width="48" height="48"/>\n`
  })
}

/** `count` instances, which take turns at `templates` templates of `properties` properties each. */
export function instancesMap(folder: string, count: number, templates: number, properties: number) {
  const name = `templates-${templates}`
  mkdirSync(join(folder, name))
  for (let t = 0; t < templates; t++) {
    const listed = times(properties, (i) => property(`stat${String(i).padStart(4, '0')}`, i + t, '   '))
    writeFileSync(
      join(folder, name, `${t}.tx`),
      `${HEAD}<template>\n <object name="kind ${t}" type="${KINDS[t % 4]}" width="32" height="32">\n  <properties>\n${listed}  </properties>\n </object>\n</template>\n`,
    )
  }
  return writeObjects(join(folder, `${name}.tmx`), count, (i) => {
    const start = `  <object id="${i + 1}" template="${name}/${i % templates}.tx" ${placeOf(i)}`
    return i % 10 > 0
      ? `${start}/>\n`
      : `${start}>\n   <properties>\n${property('stat0000', -i - 1, '    ')}   </properties>\n  </object>\n`
  })
}

/** A collection of `count` images of 32 px, laid in rooms that use a few each. */
export function imagesMap(folder: string, count: number) {
  mkdirSync(join(folder, 'images'))
  const canvas = createCanvas(32, 32)
  const context = canvas.getContext('2d')
  const tiles = times(count, (id) => {
    context.fillStyle = `hsl(${hashPosition(id >> 4, 3) % 360}, 35%, 45%)`
    context.fillRect(0, 0, 32, 32)
    context.fillStyle = `hsl(${hashPosition(id, 4) % 360}, 55%, 65%)`
    context.fillRect(4 + (id % 16), 4 + ((id >> 4) % 16), 8, 8)
    writeFileSync(join(folder, 'images', `${id}.png`), canvas.toBuffer('image/png'))
    return `  <tile id="${id}">\n   <image width="32" height="32" source="images/${id}.png"/>\n  </tile>\n`
  })
  const gidAt = (x: number, y: number) =>
    1 + ((16 * (Math.floor(y / 10) * (SIDE / 10) + Math.floor(x / 10)) + (hashPosition(x, y) % 16)) % count)
  const rows = Array.from({ length: SIDE }, (_, y) => Array.from({ length: SIDE }, (_, x) => gidAt(x, y)))
  return writeMap(
    join(folder, 'images.tmx'),
    ` <tileset firstgid="1" name="Props" tilewidth="32" tileheight="32" tilecount="${count}" columns="0">\n  <grid orientation="orthogonal" width="1" height="1"/>\n${tiles} </tileset>\n` +
      ` <layer id="1" name="Ground" width="${SIDE}" height="${SIDE}">\n  <data encoding="csv">\n${rows.join(',\n')}\n</data>\n </layer>\n`,
  )
}
