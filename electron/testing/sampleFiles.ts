import { readFileSync } from 'node:fs'

export const bytesOf = (text: string) => new TextEncoder().encode(text)
export const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes)
export const textAt = (path: string) => readFileSync(path, 'utf8')

export const tileset = (name: string) => `<tileset name="${name}" tilewidth="8" tileheight="8"/>`

/** As much of a PNG as tells its size. */
export function pngHeader(width: number, height: number) {
  const header = Buffer.from('89504e470d0a1a0a0000000d4948445200000000000000000806000000', 'hex')
  header.writeUInt32BE(width, 16)
  header.writeUInt32BE(height, 20)
  return new Uint8Array(header)
}
