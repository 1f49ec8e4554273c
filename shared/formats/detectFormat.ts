import { InputError } from '../InputError'
import { decodeText } from './bytes/decodeText'
import type { FormatId, Source } from './format'
import { contentStart, looksLikeJson, OPEN_LIST, outerKeys, wordAt } from './json/jsonBytes'
import { parseJson } from './json/parseJson'
import type { ProjectFormat } from './projectFormat'
import { PROJECT_FORMATS, projectFormatByExtension } from './projectFormats'
import { promisedByName } from './text/promisedByName'
import { NOT_A_CELL } from './text/textLegend'

const HEAD_BYTES = 1 << 16
const OPEN_TAG = 0x3c
const IMAGE_SIGNATURE = /^(?:.PNG|GIF8|RIFF....WEBP|BM....\0\0|ÿØÿ|....à¥)/s
const TILED_MAP_KEYS = ['compressionlevel', 'infinite', 'orientation', 'tilewidth', 'nextobjectid']

const NOT_LEVELS = new Map([
  ['tileset', 'this is a tileset, not a level; open a level and add the tileset to it'],
  ['template', 'this is an object template, not a level; open a map that uses it'],
  ['project', 'this is a project, not a level'],
  ['index', 'this is a world file for games, not a level; open one of the levels that it lists'],
  ['svg', 'this is an image, not a level; open a level and add the image as a tileset'],
])
const KNOWN_JSON = 'Belfry opens .belfry, level JSON, Tiled maps, tower levels and projects'

/** The format of the project that a file holds. `undefined` for a level, or anything else. */
export function projectFormatOf({ bytes }: Pick<Source, 'bytes'>): ProjectFormat | undefined {
  if (!looksLikeJson(bytes)) return undefined
  const words = new Map<string, string>()
  for (const { key, valueAt } of outerKeys(bytes)) {
    words.set(key, wordAt(bytes, valueAt))
    const found = PROJECT_FORMATS.find(({ recognises }) => recognises((name) => words.get(name)))
    if (found || isLevelBy(words)) return found
  }
  return undefined
}

/** A project is told by its content. One that is too broken to tell is known by its name. */
export function isProject(source: Source): boolean {
  return !!(projectFormatOf(source) ?? projectFormatByExtension(source.path))
}

/** Enough to stop looking for a project's keys in a huge level. */
function isLevelBy(words: ReadonlyMap<string, string>): boolean {
  return ['format', 'layers', ...TILED_MAP_KEYS].some((name) => words.has(name))
}

function notALevel({ path }: Source, kind: string, otherwise = ''): InputError {
  return InputError.inFile(path, NOT_LEVELS.get(kind) ?? otherwise)
}

function detectXml(source: Source, head: string): FormatId {
  const root = /<([a-z][\w:.-]*)/i.exec(head.replaceAll(/<!--.*?(?:-->|$)/gs, ''))?.[1]
  if (root === 'map' || root === undefined) return 'tmx'
  throw notALevel(
    source,
    root,
    `this XML starts with <${root.slice(0, 40)}>, but a Tiled map starts with <map>`,
  )
}

/** Stops at the first key that settles it, so that a huge file is rarely read far. */
async function detectJson(source: Source): Promise<FormatId> {
  const { bytes } = source
  const words = new Map<string, string>()
  for (const { key, valueAt } of outerKeys(bytes)) {
    words.set(key, wordAt(bytes, valueAt))
    if (words.get('format') === 'belfry') return 'belfry'
    if (words.get('format') === 'belfry-level') return 'level'
    if (key === 'map' && bytes[valueAt] === OPEN_LIST) return 'tower'
    if (words.has('layers') && TILED_MAP_KEYS.some((name) => words.has(name))) return 'tmj'
  }
  if (words.get('type') === 'map') return 'tmj'
  if (words.has('map')) return 'tower'
  await parseJson(source)
  if (projectFormatOf(source)) throw notALevel(source, 'project')
  if (words.get('format') === 'belfry-world') throw notALevel(source, 'index')
  const kind = words.has('object') ? 'template' : words.has('tilewidth') ? 'tileset' : words.get('type')
  throw notALevel(source, kind ?? '', `this JSON isn't a level; ${KNOWN_JSON}`)
}

/** A text map has no signature, so a file that is named as something else must plainly be one. */
function refuseBrokenPromise(source: Source): void {
  const promised = promisedByName(source.path)
  if (!promised) return
  const text = decodeText(source)
  if (text.trim() === '') throw InputError.inFile(source.path, 'the file is empty, but for white space')
  if (!NOT_A_CELL.test(text)) return
  const start = JSON.stringify(
    text
      .trimStart()
      .slice(0, 20)
      .split(/[\r\n]/)[0],
  )
  throw InputError.inFile(source.path, `this isn't ${promised}, as its name says: it starts with ${start}`)
}

/** Tells a level's format from its content. Anything that is plainly no level is an `InputError`. */
export async function detectFormat(source: Source): Promise<FormatId> {
  const { path, bytes } = source
  const head = new TextDecoder('latin1').decode(bytes.subarray(0, HEAD_BYTES))
  if (bytes.length === 0) throw InputError.inFile(path, 'the file is empty')
  if (IMAGE_SIGNATURE.test(head)) throw notALevel(source, 'svg')
  if (bytes[contentStart(bytes)] === OPEN_TAG) return detectXml(source, head)
  if (looksLikeJson(bytes)) return detectJson(source)
  if (head.includes('\0')) {
    decodeText(source)
    throw InputError.inFile(path, "this isn't a level: it holds binary data, or text that isn't UTF-8")
  }
  refuseBrokenPromise(source)
  return 'txt'
}

/** The format of a file that is about to be replaced, or `null` if it holds no level. */
export async function levelFormatOf(source: Source): Promise<FormatId | null> {
  try {
    const format = await detectFormat(source)
    if (format !== 'txt') return format
    const text = decodeText(source)
    return text.trim() && !NOT_A_CELL.test(text) ? format : null
  } catch (error) {
    if (error instanceof InputError) return null
    throw error
  }
}
