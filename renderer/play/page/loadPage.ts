import { toUint8Array } from 'js-base64'
import type { Images } from '../../../shared/draw/bitmap'
import { PAGE_DATA_ID, unpackLevel, type PageData } from '../../../shared/formats/html/pageData'
import type { Level } from '../../../shared/level/level'
import type { ViewId } from '../../../shared/views/viewId'
import { decodeImage } from '../../widgets/decodeImage'

export interface Page {
  readonly level: Level
  readonly images: Images
  readonly viewId: ViewId
}

function inflate(base64: string): Response {
  const blob = new Blob([toUint8Array(base64) as Uint8Array<ArrayBuffer>])
  return new Response(blob.stream().pipeThrough(new DecompressionStream('deflate')))
}

/** Reads the level and its art out of the page itself. An image that this browser can't decode is left out. */
export async function loadPage(): Promise<Page> {
  const data = JSON.parse(document.getElementById(PAGE_DATA_ID)!.textContent) as PageData
  const cells = new Uint32Array(await inflate(data.chunks).arrayBuffer())
  const images = await Promise.allSettled(
    data.images.map(async ([path, bytes]) => [path, await decodeImage(toUint8Array(bytes))] as const),
  )
  return {
    level: unpackLevel(await inflate(data.level).text(), cells),
    images: new Map(images.flatMap((image) => (image.status === 'fulfilled' ? [image.value] : []))),
    viewId: data.view,
  }
}
