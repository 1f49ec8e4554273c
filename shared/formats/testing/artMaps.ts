import { pngChunk, pngFile } from '../../draw/testing/imageFiles'

/** Four by four tiles of 4 px. A tile's red is 100 plus its id. */
export const SHEET = pngFile(16, 16, (x, y) => [100 + (x >> 2) + 4 * (y >> 2), 7, 7], [
  pngChunk('tEXt', Buffer.from('Author\0a private note')),
])

export const sheetTag = (firstGid: number, source: string, inner = '') =>
  `<tileset firstgid="${firstGid}" name="${source}" tilewidth="4" tileheight="4" tilecount="16" columns="4">
  <image source="${source}" width="16" height="16"/>${inner}</tileset>`

export const tilesTag = (first: number, second: number, attributes = '') =>
  `<layer name="Tiles" width="2" height="1" ${attributes}><data encoding="csv">${first},${second}</data></layer>`

export const imageTag = (source: string, attributes = '') =>
  `<imagelayer name="Image" ${attributes}><image source="${source}"/></imagelayer>`

/** A map of two cells of 4 px. */
export const mapOf = (...tags: string[]) =>
  `<map version="1.10" orientation="orthogonal" width="2" height="1" tilewidth="4" tileheight="4">${tags.join('')}</map>`
