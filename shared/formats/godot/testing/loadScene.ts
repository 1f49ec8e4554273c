/** Builds a scene as Godot 4.3 would, and throws where that would complain. It uses nothing of Belfry's. */
import { posix } from 'node:path'
import { loadImage } from '@napi-rs/canvas'
import { parseScene } from './parseScene'

function insist(holds, complaint) {
  if (!holds) throw new Error(complaint)
}

export const pair = (value, usual = [0, 0]) => value?.args ?? usual

/** A `TileSetAtlasSource`'s tiles by `x:y`, each with its frames' regions and its alternatives' fields. */
function tilesOf({ fields }) {
  const [size, margins, gap] = [
    pair(fields.texture_region_size),
    pair(fields.margins),
    pair(fields.separation),
  ]
  const tiles = new Map()
  for (const [key, value] of Object.entries(fields)) {
    const [, place, part, rest] = /^(\d+:\d+)\/([^/]+)\/?(.*)$/.exec(key) ?? []
    if (!place) continue
    if (!tiles.has(place)) tiles.set(place, { columns: 0, seconds: [], alternatives: {} })
    const tile = tiles.get(place)
    if (part === 'animation_columns') tile.columns = Number(value)
    else if (part.startsWith('animation_frame_')) tile.seconds[part.split('_').at(-1)] = value
    else Object.assign((tile.alternatives[part] ??= {}), rest && { [rest]: value })
  }
  const taken = new Set()
  for (const [place, tile] of tiles) {
    const [x, y] = place.split(':').map(Number)
    const { flip_h, flip_v, transpose } = tile.alternatives[0]
    insist(!flip_h && !flip_v && !transpose, 'only an alternative may be flipped')
    insist(
      tile.seconds.every((seconds) => seconds > 0),
      'a frame takes no time',
    )
    tile.regions = Array.from({ length: tile.seconds.length || 1 }, (_, i) => {
      const at = tile.columns ? [x + (i % tile.columns), y + Math.floor(i / tile.columns)] : [x + i, y]
      insist(!taken.has(String(at)), `two tiles lie at ${String(at)}`)
      taken.add(String(at))
      const [left, top] = at.map((index, axis) => margins[axis] + index * (size[axis] + gap[axis]))
      const { width, height } = fields.texture.image
      insist(left + size[0] <= width && top + size[1] <= height, `the tile ${place} is outside its texture`)
      return [left, top, ...size]
    })
  }
  return tiles
}

/** The centre of a cell, as `TileSet.map_to_local` gives it for the layouts stacked, stacked offset and diamond down. */
export function mapToLocal({ fields }, x, y) {
  const [shape, layout] = [Number(fields.tile_shape ?? 0), Number(fields.tile_layout ?? 0)]
  const isVertical = fields.tile_offset_axis === 1n
  let [along, line] = isVertical ? [y, x] : [x, y]
  if (shape !== 0 && layout === 5) [along, line] = [(x - y) / 2, x + y]
  else if (shape !== 0 && Math.abs(line % 2) !== layout) along += 0.5
  line *= [1, 0.5, 1, 0.75][shape]
  const [width, height] = pair(fields.tile_size)
  const [across, down] = isVertical ? [line, along] : [along, line]
  return [(across + 0.5) * width, (down + 0.5) * height]
}

function cellsOf({ tile_map_data: packed, tile_set: tileSet }) {
  const bytes = Buffer.from(packed?.args[0] ?? 'AAA=', 'base64')
  insist(bytes.readUInt16LE(0) === 0 && bytes.length % 12 === 2, 'corrupted tile map data')
  return Array.from({ length: (bytes.length - 2) / 12 }, (_, i) => {
    const [x, y, id, column, row, alternative] = [0, 1, 2, 3, 4, 5].map((n) =>
      bytes.readInt16LE(2 + 12 * i + 2 * n),
    )
    const source = tileSet.fields[`sources/${id}`]
    const tile = source.tiles.get(`${column}:${row}`)
    const data = tile.alternatives[alternative & 0xfff]
    insist(data, `there is no alternative ${alternative}`)
    const [flipH, flipV, transpose] = ['flip_h', 'flip_v', 'transpose'].map(
      (name, bit) => !!data[name] !== !!(alternative & (0x1000 << bit)),
    )
    const custom = Object.entries(data)
      .filter(([key]) => key.startsWith('custom_data_'))
      .map(([key, value]) => [tileSet.fields[`custom_data_layer_${key.slice(12)}/name`], value])
    const polygons = Object.entries(data).flatMap(([key, value]) => {
      const [, layer] = /^(physics_layer_\d+)\/polygon_\d+\/points$/.exec(key) ?? []
      if (!layer) return []
      const corners = []
      for (let at = 0; at < value.args.length; at += 2) {
        const corner = value.args.slice(at, at + 2)
        if (alternative & 0x4000) corner.reverse()
        corners.push([
          alternative & 0x1000 ? 0 - corner[0] : corner[0],
          alternative & 0x2000 ? 0 - corner[1] : corner[1],
        ])
      }
      const isOneWay = !!data[key.replace('points', 'one_way')]
      return { corners, layer: Number(tileSet.fields[`${layer}/collision_layer`]), isOneWay }
    })
    const centre = mapToLocal(tileSet, x, y)
    const { image } = source.fields.texture
    return {
      x,
      y,
      centre,
      ...tile,
      image,
      data,
      flipH,
      flipV,
      transpose,
      polygons,
      custom: Object.fromEntries(custom),
    }
  })
}

/** Gives the nodes by their paths from the root, which is `.`. `read` gives a file's bytes. */
export async function loadScene(path, read) {
  const [first, ...sections] = parseScene(Buffer.from(read(path)).toString())
  insist(first.tag === 'gd_scene' && first.head.format === 4n, 'this is no scene')
  const resources = new Map()
  const nodes = new Map()
  function resolved(value) {
    if (Array.isArray(value)) return value.map(resolved)
    if (value instanceof Map) return new Map([...value].map(([key, item]) => [key, resolved(item)]))
    if (!value?.type?.endsWith('Resource')) return value
    insist(resources.has(value.type + value.args[0]), `${value.args[0]} is used before it is declared`)
    return resources.get(value.type + value.args[0])
  }
  for (const { tag, head, fields: raw } of sections) {
    const fields = Object.fromEntries(Object.entries(raw).map(([key, value]) => [key, resolved(value)]))
    if (tag === 'ext_resource') {
      const file = posix.join(posix.dirname(path), head.path)
      const content =
        head.type === 'PackedScene'
          ? { nodes: await loadScene(file, read) }
          : { image: await loadImage(Buffer.from(read(file))) }
      resources.set(`ExtResource${head.id}`, { file, ...content })
    } else if (tag === 'sub_resource') {
      const tiles = head.type === 'TileSetAtlasSource' && tilesOf({ fields })
      resources.set(`SubResource${head.id}`, { type: head.type, fields, tiles })
    } else {
      const at = head.parent === undefined ? '.' : posix.join(head.parent, head.name)
      insist(/^[^.:@/"%]+$/.test(head.name) && !nodes.has(at), `the name ${head.name} is bad or taken`)
      for (const key of Object.keys(fields))
        insist(
          !key.startsWith('metadata/') || /^metadata\/[A-Za-z_]\w*$/.test(key),
          `${key} is no identifier`,
        )
      const cells = head.type === 'TileMapLayer' ? cellsOf(fields) : undefined
      const node = { ...head, instance: resolved(head.instance), path: at, fields, cells, children: [] }
      if (head.parent !== undefined) nodes.get(head.parent).children.push(node)
      nodes.set(at, node)
    }
  }
  insist(Number(first.head.load_steps) === resources.size + 1, 'load_steps is wrong')
  return nodes
}
