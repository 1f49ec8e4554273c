import { fromUint8Array } from 'js-base64'
import script from 'virtual:play-page?raw'
import { AVATAR_IMAGE } from '../../draw/avatarFrames'
import { imageBytes, imagePathsOf, loadImage } from '../../draw/loadImages'
import { BUILT_IN_IMAGE } from '../../level/builtInTiles'
import type { Level } from '../../level/level'
import { ownViewOf, type ViewId } from '../../views/viewId'
import type { FormatHost, Writer } from '../format'
import { collectBytes } from '../joinBytes'
import { packLevel, PAGE_DATA_ID, type PageData } from './pageData'
import { withoutUnusedArt } from './withoutUnusedArt'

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

/** `null` for anything that doesn't decode, so that a level can't smuggle another kind of file into a page. */
async function realImage(path: string, host: FormatHost): Promise<Uint8Array | null> {
  return BUILT_IN.has(path) || (await loadImage(path, host)) ? imageBytes(path, host) : null
}

export const writeHtml: Writer = async (source, _path, options, host) => {
  const shadows = { ...source.shadows, enabled: options.shadows ?? source.shadows.enabled }
  const level = withoutUnusedArt({ ...source, shadows })
  const paths = [...imagePathsOf(level), AVATAR_IMAGE]
  const names = new Map(paths.map((path, i) => [path, BUILT_IN.has(path) ? path : `image-${i}`]))
  const images: [string, string][] = []
  const losses: string[] = []
  for (const [path, name] of names) {
    const bytes = await realImage(path, host)
    if (bytes) images.push([name, fromUint8Array(bytes)])
    else losses.push(`the unreadable image ${path.startsWith('data:') ? 'inside the level' : path}`)
  }
  const { json, chunks } = packLevel(level, (path) => names.get(path) ?? '')
  const deflate = async (pieces: Uint8Array[]): Promise<string> =>
    fromUint8Array(await collectBytes(host.compress('zlib', pieces)))
  const data: PageData = {
    view: options.view ?? defaultView(level),
    level: await deflate([new TextEncoder().encode(json)]),
    chunks: await deflate(
      chunks.map((chunk) => new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.byteLength)),
    ),
    images,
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
  return { content, companions: [], losses }
}
