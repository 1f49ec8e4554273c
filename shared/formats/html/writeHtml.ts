import { fromUint8Array } from 'js-base64'
import { AVATAR_IMAGE } from '../../draw/avatarFrames'
import { withPartsOnly } from '../../draw/bitmap'
import { avatarSheetBytes, builtInSheetBytes } from '../../draw/builtInArt'
import { pixelsOfImage, type ImageFault } from '../../draw/loadImages'
import { levelInProject } from '../../edit/seams/levelInProject'
import { InputError } from '../../InputError'
import { collectBytes } from '../../joinBytes'
import { BUILT_IN_IMAGE } from '../../level/builtInTiles'
import type { Rect } from '../../level/geometry'
import type { Level } from '../../level/level'
import { usualMotion } from '../../level/thingMotion'
import { asGame, type GameLevels } from '../../play/session/gameLevels'
import { PlaySession } from '../../play/session/PlaySession'
import { createView } from '../../views/createView'
import { playViewOf, type ViewId } from '../../views/viewId'
import { undrawnObjects, unreadArt } from '../assets/pictureLosses'
import { isUrl } from '../assets/storedPaths'
import type { FormatHost, GameWriter, WriteOptions, Writer, Written } from '../format'
import { parallaxOrigin } from '../parallaxOrigin'
import { checksumOf, encodePng } from '../png/encodePng'
import { pageArt, withoutUnusedArt } from './pageArt'
import { packLevel, PAGE_DATA_ID, type PageData, type PageLevel } from './pageData'

/** The page may run its own script and style, and ask the network for nothing. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: blob:"
const BUILT_IN = new Set([BUILT_IN_IMAGE, AVATAR_IMAGE])

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`)
}

function startSession(game: GameLevels, path: string): PlaySession {
  try {
    return new PlaySession(game)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    throw InputError.inFile(path, `the page couldn't start. ${error.message.replace(/\.$/, '')}`)
  }
}

/** Encoded afresh, so that nothing of a file but the drawn pixels can travel in a page. */
async function embedArt(art: ReadonlyMap<string, readonly Rect[]>, host: FormatHost) {
  const images = new Map<string, Uint8Array>([[BUILT_IN_IMAGE, await builtInSheetBytes()]])
  const faults = new Map<string, ImageFault>()
  // An image may be drawn from other files, as a map that serves as a sheet is.
  const sources = new Map<string, Set<string>>()
  for (const [path, parts] of art) {
    const files = new Set<string>()
    sources.set(path, files)
    const readAsset: FormatHost['readAsset'] = async (file) => {
      const bytes = await host.readAsset(file)
      if (bytes) files.add(file)
      return bytes
    }
    // A level that reaches for a private picture is worth hearing of, however faintly it shows it.
    if (parts.length === 0 && !isUrl(path) && (await host.imageSize(path))) files.add(path)
    if (parts.length === 0 || BUILT_IN.has(path)) continue
    const image = await pixelsOfImage(path, { ...host, readAsset })
    if (typeof image === 'string') faults.set(path, image)
    else {
      const drawn = withPartsOnly(image, parts)
      images.set(path, await collectBytes(encodePng(drawn, [drawn], host)))
    }
  }
  images.set(AVATAR_IMAGE, await avatarSheetBytes())
  const filesOf = (paths: Iterable<string>): string[] => [
    ...new Set([...paths].flatMap((path) => [...sources.get(path)!])),
  ]
  return { images, faults, filesOf }
}

/** One page that plays all of a game's levels. */
async function writePage(
  source: GameLevels,
  name: string,
  pagePath: string,
  options: WriteOptions,
  host: FormatHost,
): Promise<Written> {
  const levels = new Map(
    [...source.levels].map(([id, level]) => {
      const shadows = { ...level.shadows, enabled: options.shadows ?? level.shadows.enabled }
      return [id, withoutUnusedArt({ ...level, shadows })]
    }),
  )
  const viewOf = (level: Level): ViewId => options.view ?? playViewOf(level)
  const session = startSession({ project: source.project, levels }, pagePath)
  const art = new Map<string, Rect[]>()
  const imagesByLevel = new Map<string, string[]>()
  for (const [id, level] of levels) {
    const { shown, moverArt, roles } = session.stageOf(id)
    // A ledge may have blinked off just as the level begins.
    const moving = roles.things.flatMap(({ role, look }) => (usualMotion(role) && look) || [])
    const actors = [...moverArt.values(), ...moving, ...Object.values(level.heroTiles ?? {})]
    const own = pageArt(shown, createView(viewOf(level), level), actors)
    imagesByLevel.set(id, [...own.keys()])
    for (const [path, parts] of own) art.set(path, (art.get(path) ?? []).concat(parts))
  }
  const { images, faults, filesOf } = await embedArt(art, host)
  const names = new Map([...images.keys()].map((path, i) => [path, BUILT_IN.has(path) ? path : `image-${i}`]))
  const deflate = async (pieces: Uint8Array[]): Promise<string> =>
    fromUint8Array(await collectBytes(host.compress('zlib', pieces)))
  const packed: PageLevel[] = []
  for (const [id, level] of levels) {
    const { json, chunks } = packLevel(level, (path) => names.get(path) ?? '')
    packed.push({
      id,
      view: viewOf(level),
      parallaxOrigin: parallaxOrigin(level),
      level: await deflate([new TextEncoder().encode(json)]),
      chunks: await deflate(
        chunks.map((chunk) => new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.byteLength)),
      ),
    })
  }
  const worlds = [...new Set(source.project.levels.map(({ world }) => world))]
  const data: PageData = {
    ...packed.find(({ id }) => id === session.stage.id)!,
    name,
    mark: checksumOf(new TextEncoder().encode(JSON.stringify(packed))),
    others: packed.filter(({ id }) => id !== session.stage.id),
    entries: source.project.levels.map(({ id, x, y, width, height, depth, world }) => ({
      id,
      name: '',
      x,
      y,
      width,
      height,
      depth,
      world: String(worlds.indexOf(world)),
    })),
    images: [...images].map(([path, bytes]) => [names.get(path)!, fromUint8Array(bytes)]),
  }
  const { default: script } = await import('virtual:play-page?raw')
  const content = [
    `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
<title>${escapeHtml(name)}</title>
</head>
<body>
<noscript>This level needs JavaScript to play.</noscript>
<script type="application/json" id="${PAGE_DATA_ID}">`,
    // A level's id is the user's text, which mustn't end the element.
    JSON.stringify(data).replaceAll('<', '\\u003c'),
    `</script>\n<script>${script}</script>\n</body>\n</html>\n`,
  ]
  const losses = [...levels].flatMap(([id, { name: levelName }]) =>
    undrawnObjects(session.stageOf(id).shown).map((loss) =>
      levels.size > 1 ? `${loss} in “${levelName}”` : loss,
    ),
  )
  return {
    content,
    companions: [],
    losses: [...unreadArt(faults), ...losses],
    publishedArt: filesOf(art.keys()),
    artByLevel: source.project.levels.map(({ id, file }) => ({
      file,
      art: filesOf(imagesByLevel.get(id) ?? []),
    })),
  }
}

export const writeHtml: Writer = (level, path, options, host) =>
  writePage(asGame(level), level.name, path, options, host)

export const writeGameHtml: GameWriter = async (game, path, options, host) => {
  const { project } = game
  if (project.levels.length === 0) throw InputError.inFile(path, 'the project has no levels to play')
  const levels = new Map<string, Level>()
  for (const { id, name } of project.levels) levels.set(id, { ...(await levelInProject(game, id)), name })
  return writePage({ project, levels }, project.name, path, options, host)
}
