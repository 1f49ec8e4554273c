import { toUint8Array } from 'js-base64'
import { bitmapFromRgba, type Bitmap, type Images } from '../../../shared/draw/bitmap'
import { PAGE_DATA_ID, unpackLevel, type PageData } from '../../../shared/formats/html/pageData'
import type { Level } from '../../../shared/level/level'
import type { ViewId } from '../../../shared/views/viewId'

export interface Page {
  readonly level: Level
  readonly images: Images
  readonly viewId: ViewId
}

function blobOf(base64: string): Blob {
  return new Blob([toUint8Array(base64) as Uint8Array<ArrayBuffer>])
}

function inflate(base64: string): Response {
  return new Response(blobOf(base64).stream().pipeThrough(new DecompressionStream('deflate')))
}

async function decode(base64: string): Promise<Bitmap> {
  const image = await createImageBitmap(blobOf(base64))
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!
  context.drawImage(image, 0, 0)
  return bitmapFromRgba(context.getImageData(0, 0, image.width, image.height))
}

/** Reads the level and its art out of the page itself. An image that this browser can't decode is left out. */
export async function loadPage(): Promise<Page> {
  const data = JSON.parse(document.getElementById(PAGE_DATA_ID)!.textContent) as PageData
  const cells = new Uint32Array(await inflate(data.chunks).arrayBuffer())
  const images = await Promise.allSettled(
    data.images.map(async ([path, bytes]) => [path, await decode(bytes)] as const),
  )
  return {
    level: unpackLevel(await inflate(data.level).text(), cells),
    images: new Map(images.flatMap((image) => (image.status === 'fulfilled' ? [image.value] : []))),
    viewId: data.view,
  }
}
