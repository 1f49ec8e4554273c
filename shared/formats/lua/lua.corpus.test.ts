import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { gunzipSync } from 'node:zlib'
import { Zstd } from '@hpcc-js/wasm-zstd'
import { afterAll, expect, test } from 'vitest'
import { collectBytes } from '../../joinBytes'
import { layerDefaults } from '../../level/layer'
import { SAMPLE_PROJECT, SAMPLES } from '../../samples/samples'
import { levelFromRows } from '../../testing/levelFromRows'
import { writeProject } from '../project/writeProject'
import { CORPUS_MAPS, runTiled } from '../tiled/testing/corpus'
import { diskHost, openFile, saveFile } from '../tiled/testing/diskHost'

const scratch = mkdtempSync(`${tmpdir()}/belfry-lua-`)
afterAll(() => rmSync(scratch, { recursive: true }))

/** Prints a file's table as JSON, every table as an object. The file gets no globals, so it can only be data. */
const DUMP = String.raw`
local function dump(value)
  if type(value) == 'string' then
    return '"' .. value:gsub('[%c"\\]', function(c) return ('\\u%04x'):format(c:byte()) end) .. '"'
  elseif type(value) == 'number' then return ('%.17g'):format(value)
  elseif type(value) ~= 'table' then return tostring(value) end
  local parts = {}
  for key, item in pairs(value) do parts[#parts + 1] = dump(tostring(key)) .. ':' .. dump(item) end
  return '{' .. table.concat(parts, ',') .. '}'
end
print(dump(assert(loadfile(arg[1], 't', {}))()))`

const load = (path) =>
  JSON.parse(execFileSync('lua5.4', ['-', path], { input: DUMP, encoding: 'utf8', maxBuffer: 1e8 }))

/** What Tiled 1.8.2 misreads, by the end of the map's name. Each puts it right in Tiled's table. */
const MENDS = {
  'tiled_class_property.tmx': ({ layers }) => (layers[2].objects[1].properties['empty property'] = {}),
  'tiled_image_layers.tmx': ({ layers }) => (layers[2].tintcolor = { 1: 0x12, 2: 0x34, 3: 0x56 }),
  'tiled_object_list_property.tmx': ({ layers }) =>
    (layers[2].objects[1].properties['list property'] = { 1: { id: 4 }, 2: { id: 3 }, 3: true }),
  'all_layer_types/map.json': ({ layers }) => (layers[3].repeaty = layers[4].repeatx = true),
}

const zstd = await Zstd.load()

/** No two builds of a packer need give the same bytes. */
function unpacked(table) {
  for (const layer of Object.values(table.layers)) {
    const unpack = { gzip: gunzipSync, zstd: (bytes) => Buffer.from(zstd.decompress(bytes)) }[
      layer.compression
    ]
    if (unpack) layer.data = unpack(Buffer.from(layer.data, 'base64')).toString('base64')
  }
  return table
}

test.each(CORPUS_MAPS)('$name gives the table that Tiled exports', async ({ name, path }) => {
  await runTiled('tiled', ['--export-map', 'lua', path, `${scratch}/theirs.lua`], scratch)
  await saveFile((await openFile(path)).level, 'lua', `${scratch}/ours.lua`)
  const theirs = load(`${scratch}/theirs.lua`)
  Object.entries(MENDS).find(([end]) => name.endsWith(end))?.[1](theirs)
  expect(unpacked(load(`${scratch}/ours.lua`))).toEqual(unpacked(theirs))
})

test('a tile that only a template has is named as lost, and kept in a bundle', async () => {
  const { level } = await openFile(
    CORPUS_MAPS.find(({ name }) => name.endsWith('templates/example.tmx')).path,
  )
  expect((await saveFile(level, 'lua', `${scratch}/ours.lua`)).losses).toEqual([
    'the tiles that templates take from “simple_figure”, as Tiled does; a bundle keeps them',
  ])
  await saveFile(level, 'lua', `${scratch}/ours.lua`, { bundle: true })
  const { tilesets, layers } = load(`${scratch}/ours.lua`)
  expect(tilesets[2]).toMatchObject({ name: 'simple_figure', firstgid: layers[2].objects[1].gid })
})

test.each(SAMPLES)(
  'the sample $title gives the table that Tiled exports from its TMX',
  async ({ id, create }) => {
    const file = `${scratch}/${id}/level`
    for (const format of ['tmx', 'lua'])
      await saveFile(create(), format, `${file}.${format}`, { bakeShadows: true })
    await runTiled('tiled', ['--export-map', 'lua', `${file}.tmx`, `${file}-theirs.lua`], scratch)
    const ours = load(`${file}.lua`)
    // Tiled 1.8.2 reads a list as empty text.
    for (const { properties } of Object.values(ours.layers).flatMap(({ objects = {} }) =>
      Object.values(objects),
    ))
      for (const [name, value] of Object.entries(properties))
        if (typeof value === 'object' && !('id' in value)) properties[name] = ''
    expect(ours).toEqual(load(`${file}-theirs.lua`))
  },
)

test('text stays text', async () => {
  const texts = [
    'end',
    'nil',
    '"] = os.exit() --',
    'a\\',
    'a\r\nb\n',
    '\u00001\u007f\u0085',
    ']]',
    'é床🔔',
    '',
  ]
  const properties = texts.map((text) => ({ name: text, type: 'string', value: text }))
  const box = { x: 123456.78, y: 0, width: 0, height: 0, rotation: 0, visible: true }
  const objects = texts.map((name, i) => ({ ...box, id: i + 1, name, shape: 'point', properties }))
  const layers = [{ ...layerDefaults(1, texts[2]), type: 'objects', drawOrder: 'index', objects }]
  await saveFile({ ...levelFromRows(['.']), layers, nextObjectId: 20 }, 'lua', `${scratch}/text.lua`)
  const layer = load(`${scratch}/text.lua`).layers[1]
  expect(layer.name).toBe(texts[2])
  expect(Object.values(layer.objects).map(({ name }) => name)).toEqual(texts)
  expect(layer.objects[1].properties).toEqual(Object.fromEntries(texts.map((text) => [text, text])))
  expect(layer.objects[1].x).toBe(123456.78)
})

test('a project gives a table that lists a file for each level', async () => {
  const { project, levels } = SAMPLE_PROJECT.create()
  const game = { project, readLevel: async (id) => levels.get(id) }
  const written = await writeProject(game, { path: `${scratch}/game.lua`, format: 'lua' }, diskHost)
  writeFileSync(written.path, await collectBytes(written.content))
  const listed = Object.values(load(written.path).levels)
  expect(listed.map(({ file }) => `${scratch}/${file}`)).toEqual(written.parts.map(({ path }) => path))
  for (const [i, { bytes }] of written.parts.entries()) {
    writeFileSync(`${scratch}/part.lua`, bytes)
    expect(load(`${scratch}/part.lua`).width).toBe(levels.get(listed[i].id).width)
  }
})
