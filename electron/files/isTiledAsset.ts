import { SaxesParser } from 'saxes'
import { looksLikeJson, outerKeys, wordAt } from '../../shared/formats/json/jsonBytes'

const HEAD_BYTES = 1 << 16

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

/** Goes by the outer keys without parsing, so that a typing slip is left for the reader here too. */
function isJsonAsset(bytes: Uint8Array): boolean {
  const words = new Map(Array.from(outerKeys(bytes), ({ key, valueAt }) => [key, wordAt(bytes, valueAt)]))
  if (words.get('type') === 'template') return words.has('object')
  if (words.has('type')) return words.get('type') === 'tileset'
  // Early tilesets have no `type`.
  return words.has('tilewidth') && !words.has('layers') && (words.has('tiles') || words.has('image'))
}

/** True for a tileset or a template, in XML or JSON. */
export function isTiledAsset(bytes: Uint8Array): boolean {
  if (looksLikeJson(bytes)) return isJsonAsset(bytes)
  const head = new TextDecoder().decode(bytes.subarray(0, HEAD_BYTES)).trimStart()
  return ['tileset', 'template'].includes(xmlRootName(head) ?? '')
}
