/** Copied cells or objects as text, for the system's clipboard. Each level in it is a `.belfry` file. */
import * as z from 'zod/mini'
import { clipToLevel, copyObjects } from '../../shared/edit/objects/objectClip'
import type { Clip } from '../../shared/edit/selection/clip'
import { clipToLevels, levelsToClip, type ClipPart } from '../../shared/edit/selection/clipLevels'
import { layersOfType } from '../../shared/level/layerTree'
import type { Level } from '../../shared/level/level'
import { ROLES } from '../../shared/level/role'
import { readQuickly, UNWATCHED, writeQuickly } from '../files/worker/quickly'
import type { CopiedObjects } from '../objects/objectClipboard'

export type Copy = { readonly cells: Clip } | { readonly objects: CopiedObjects }

/** At the root, so that the paths of its art lead to the same files from any window. */
const PATH = '/clipboard'
const HEADING = /^Belfry clipboard (\d+)\s/

const point = { x: z.number(), y: z.number() }
const side = z.int().check(z.positive())
const grid = z.object({ ...point, width: side, height: side, tileWidth: side, tileHeight: side })
const part = z.object({
  cells: z.string(),
  mask: z.string(),
  hasOwnGrids: z.boolean(),
  grid: z.optional(grid),
})
const schema = z.union([
  z.object({ parts: z.tuple([part], part) }),
  z.object({
    objects: z.string(),
    role: z.enum(ROLES),
    middle: z.object(point),
    path: z.optional(z.string()),
  }),
])

async function toText(level: Level): Promise<string> {
  const { bytes } = await writeQuickly(level, { path: PATH, format: 'belfry' }, UNWATCHED)
  return new TextDecoder().decode(bytes)
}

async function toLevel(text: string): Promise<Level> {
  return (await readQuickly({ path: PATH, bytes: new TextEncoder().encode(text) })).level
}

async function mapPart<From, To>(held: ClipPart<From>, convert: (from: From) => Promise<To>) {
  return { ...held, cells: await convert(held.cells), mask: await convert(held.mask) }
}

async function contentOf(copy: Copy): Promise<object> {
  if ('cells' in copy)
    return { parts: await Promise.all(clipToLevels(copy.cells).map((each) => mapPart(each, toText))) }
  const { role, middle, path } = copy.objects
  return { objects: await toText(clipToLevel(copy.objects)), role, middle, path }
}

export async function copyToText(copy: Copy, copiedAt: number): Promise<string> {
  return `Belfry clipboard ${copiedAt}\n${JSON.stringify(await contentOf(copy))}`
}

/** When it was copied; 0 for any other text. */
export const timeOfCopy = (text: string): number => Number(HEADING.exec(text)?.[1] ?? 0)

export async function textToCopy(text: string): Promise<Copy> {
  const content = z.parse(schema, JSON.parse(text.replace(HEADING, '')))
  if ('parts' in content) {
    const [first, ...others] = await Promise.all(content.parts.map((each) => mapPart(each, toLevel)))
    return { cells: levelsToClip(first!, others) }
  }
  const level = await toLevel(content.objects)
  const ids = layersOfType(level, 'objects').flatMap(({ layer }) => layer.objects.map(({ id }) => id))
  const { role, middle, path } = content
  return { objects: { ...copyObjects(level, ids), role, middle, path } }
}
