import { toUint8Array } from 'js-base64'
import {
  PAGE_DATA_ID,
  unpackLevel,
  type PageData,
  type PageLevel,
} from '../../../shared/formats/html/pageData'
import type { Level } from '../../../shared/level/level'
import type { Content } from '../../runtime/content'
import { decodeImage } from '../../widgets/decodeImage'

export interface Page extends Content {
  readonly name: string
  readonly mark: string
}

function inflate(base64: string): Response {
  const blob = new Blob([toUint8Array(base64) as Uint8Array<ArrayBuffer>])
  return new Response(blob.stream().pipeThrough(new DecompressionStream('deflate')))
}

async function inflateLevel({ id, level, chunks }: PageLevel): Promise<[string, Level]> {
  const cells = new Uint32Array(await inflate(chunks).arrayBuffer())
  return [id, unpackLevel(await inflate(level).text(), cells)]
}

/** Reads the game and its art out of the page itself. An image that this browser can't decode is left out. */
export async function loadPage(): Promise<Page> {
  const data = JSON.parse(document.getElementById(PAGE_DATA_ID)!.textContent) as PageData
  const packed = [data, ...data.others]
  const images = await Promise.allSettled(
    data.images.map(async ([path, bytes]) => [path, await decodeImage(toUint8Array(bytes))] as const),
  )
  return {
    name: data.name,
    mark: data.mark,
    game: { project: { levels: data.entries }, levels: new Map(await Promise.all(packed.map(inflateLevel))) },
    images: new Map(images.flatMap((image) => (image.status === 'fulfilled' ? [image.value] : []))),
    stagings: new Map(packed.map((level) => [level.id, level])),
  }
}
