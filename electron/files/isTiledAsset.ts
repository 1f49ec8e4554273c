import { SaxesParser } from 'saxes'

function xmlRootName(text: string): string | undefined {
  const parser = new SaxesParser()
  let root: string | undefined
  parser.on('opentag', ({ name }) => (root ??= name))
  try {
    parser.write(text)
  } catch {
    // A fault after the root's tag is left for the reader, which names its place.
  }
  return root
}

function isJsonAsset(text: string): boolean {
  try {
    const { type, object, tilewidth, tiles, image, layers } = JSON.parse(text) as Record<string, unknown>
    if (type === 'template') return typeof object === 'object'
    // Early tilesets have no `type`.
    const looksLikeTileset = type === undefined && layers === undefined && (tiles ?? image) !== undefined
    return type === 'tileset' || (looksLikeTileset && typeof tilewidth === 'number')
  } catch {
    return false
  }
}

/** True for a tileset or a template, in XML or JSON. */
export function isTiledAsset(bytes: Uint8Array): boolean {
  const text = new TextDecoder().decode(bytes).trimStart()
  if (text.startsWith('{')) return isJsonAsset(text)
  return ['tileset', 'template'].includes(xmlRootName(text.slice(0, 1 << 16)) ?? '')
}
