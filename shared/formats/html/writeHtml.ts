import { fromUint8Array } from 'js-base64'
import script from 'virtual:play-page?raw'
import { AVATAR_IMAGE } from '../../draw/avatarFrames'
import { withPartsOnly } from '../../draw/bitmap'
import { avatarSheetBytes, builtInSheetBytes } from '../../draw/builtInArt'
import { pixelsOfImage, type ImageFault } from '../../draw/loadImages'
import { InputError } from '../../InputError'
import { collectBytes } from '../../joinBytes'
import { BUILT_IN_IMAGE } from '../../level/builtInTiles'
import type { Cell } from '../../level/cell'
import type { Rect } from '../../level/geometry'
import type { Level } from '../../level/level'
import { PlaySession } from '../../play/session/PlaySession'
import { createView } from '../../views/createView'
import { ownViewOf, type ViewId } from '../../views/viewId'
import { pictureLosses } from '../assets/pictureLosses'
import { isUrl } from '../assets/storedPaths'
import type { FormatHost, Writer } from '../format'
import { encodePng } from '../png/encodePng'
import { pageArt, withoutUnusedArt } from './pageArt'
import { packLevel, PAGE_DATA_ID, type PageData } from './pageData'

/** The page may run its own script and style, and ask the network for nothing. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: blob:"
const BUILT_IN = new Set([BUILT_IN_IMAGE, AVATAR_IMAGE])

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`)
}

function defaultView(level: Level): ViewId {
  return level.mode === 'platform' && level.wrap ? 'tower' : ownViewOf(level)
}

/** The tiles that monsters move about in. Starting the game to learn them also shows that it can start. */
function monsterTiles(level: Level, path: string): Iterable<Cell> {
  try {
    return new PlaySession(level).stage.monsterArt.values()
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    throw InputError.inFile(path, `the page couldn't start. ${error.message.replace(/\.$/, '')}`)
  }
}

/** Encoded afresh, so that nothing of a file but the drawn pixels can travel in a page. */
async function embedArt(art: ReadonlyMap<string, readonly Rect[]>, host: FormatHost) {
  const images = new Map<string, Uint8Array>([[BUILT_IN_IMAGE, await builtInSheetBytes()]])
  const faults = new Map<string, ImageFault>()
  const files = new Set<string>()
  // An image may be drawn from other files, as a map that serves as a sheet is.
  const readAsset: FormatHost['readAsset'] = async (path) => {
    const bytes = await host.readAsset(path)
    if (bytes) files.add(path)
    return bytes
  }
  for (const [path, parts] of art) {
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
  return { images, faults, files: [...files] }
}

export const writeHtml: Writer = async (source, pagePath, options, host) => {
  const shadows = { ...source.shadows, enabled: options.shadows ?? source.shadows.enabled }
  const level = withoutUnusedArt({ ...source, shadows })
  const view = options.view ?? defaultView(level)
  const art = pageArt(level, createView(view, level), monsterTiles(level, pagePath))
  const { images, faults, files } = await embedArt(art, host)
  const names = new Map([...images.keys()].map((path, i) => [path, BUILT_IN.has(path) ? path : `image-${i}`]))
  const { json, chunks } = packLevel(level, (path) => names.get(path) ?? '')
  const deflate = async (pieces: Uint8Array[]): Promise<string> =>
    fromUint8Array(await collectBytes(host.compress('zlib', pieces)))
  const data: PageData = {
    view,
    level: await deflate([new TextEncoder().encode(json)]),
    chunks: await deflate(
      chunks.map((chunk) => new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.byteLength)),
    ),
    images: [...images].map(([path, bytes]) => [names.get(path)!, fromUint8Array(bytes)]),
  }
  const content = [
    `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
<title>${escapeHtml(level.name)}</title>
</head>
<body>
<noscript>This level needs JavaScript to play.</noscript>
<script type="application/json" id="${PAGE_DATA_ID}">`,
    // The user's text is all inside the base64, so nothing here can end the element.
    JSON.stringify(data),
    `</script>\n<script>${script}</script>\n</body>\n</html>\n`,
  ]
  return { content, companions: [], losses: pictureLosses(level, faults), publishedArt: files }
}
