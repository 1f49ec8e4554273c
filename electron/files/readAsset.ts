import { isMapImage } from '../../shared/formats/assets/isMapImage'
import { isAsepriteHeader, sizeInHeader } from '../../shared/formats/assets/sizeInHeader'
import { detectFormat } from '../../shared/formats/detectFormat'
import { InputError } from '../../shared/InputError'
import { formatCount, LIMITS } from '../../shared/level/limits'
import { readFileBytes } from './readFileBytes'
import { HEAD_BYTES, readHead, type HeadReader } from './readHead'

const TEMPLATE_START = /^<\?xml version="1\.0" encoding="UTF-8"\?>\r?\n<template>/
const decoder = new TextDecoder()

/** A map may use thousands, which needn't each be parsed twice. */
const startsAsTiledTemplate = (head: Uint8Array): boolean =>
  TEMPLATE_START.test(decoder.decode(head.subarray(0, 64)))

/** The bytes of a tileset, template or image, wherever it lies. `null` for anything else. An Aseprite file comes as a PNG. */
export async function readAsset(path: string, read: HeadReader = readHead): Promise<Uint8Array | null> {
  const head = await read(path)
  if (!head) return null
  const isWhole = head.length < HEAD_BYTES
  if (isWhole && startsAsTiledTemplate(head)) return head
  const size = sizeInHeader(head)
  if (size && Math.max(size.width, size.height) > LIMITS.imageSide) {
    const limit = `the limit of ${formatCount(LIMITS.imageSide)} px a side`
    throw InputError.inFile(path, `the image is ${size.width} × ${size.height}, over ${limit}`)
  }
  if (!size && !/^\s*[<{/]/.test(decoder.decode(head))) return null
  const bytes = isWhole ? head : await readFileBytes(path).catch(() => null)
  if (bytes && isAsepriteHeader(bytes)) {
    const { flattenAseprite } = await import('./flattenAseprite')
    // No decoder takes the bytes as they are, so the image is reported as damaged.
    return flattenAseprite(bytes).catch(() => bytes)
  }
  if (!bytes || sizeInHeader(bytes)) return bytes
  const { isTiledAsset } = await import('./isTiledAsset')
  return isTiledAsset(bytes) ? bytes : null
}

const SMALL_BYTES = 1 << 16

/** For a batch, which neither a large file nor a refusal may spoil. Whether a map may be read isn't known here. */
export async function readSmallAsset(path: string): Promise<Uint8Array | null | 'alone'> {
  if (isMapImage(path)) return 'alone'
  const head = await readHead(path, SMALL_BYTES)
  return head?.length === SMALL_BYTES ? 'alone' : readAsset(path, () => head).catch(() => 'alone' as const)
}

/** The bytes of a Tiled map that serves as an image. `null` for anything else. */
export async function readMapImage(path: string): Promise<Uint8Array | null> {
  if (!(await readHead(path))) return null
  try {
    const bytes = await readFileBytes(path)
    return ['tmx', 'tmj'].includes(await detectFormat({ path, bytes })) ? bytes : null
  } catch {
    return null
  }
}
