/** Tiled's `.world`, as JSON. Keys that aren't named here travel along. */
import * as z from 'zod/mini'
import type { Kept } from '../../level/property'
import { basename } from '../../paths'
import type { Source } from '../format'
import { withLineNumbers } from '../json/KeyError'
import { parseJson } from '../json/parseJson'
import { parseWith } from '../json/parseWith'

const pixels = z.optional(z.int32())

const listedMap = z.looseObject({
  fileName: z.string().check(z.minLength(1, "a map's file needs a name")),
  x: pixels,
  y: pixels,
  width: pixels,
  height: pixels,
})

const pattern = z.looseObject({
  regexp: z.string(),
  multiplierX: pixels,
  multiplierY: pixels,
  offsetX: pixels,
  offsetY: pixels,
  mapWidth: pixels,
  mapHeight: pixels,
})

const worldFile = z.looseObject({
  maps: z.optional(z.array(listedMap)),
  patterns: z.optional(z.array(pattern)),
  gridWidth: pixels,
  gridHeight: pixels,
})

export type ListedMap = z.infer<typeof listedMap>
export type Pattern = z.infer<typeof pattern>
export type WorldFile = z.infer<typeof worldFile>

/** Checks the JSON, but gives it as it came, since a schema would put its keys in another order. */
export function parseLoosely<T>(schema: z.ZodMiniType<T>, source: Source): Promise<T> {
  return withLineNumbers(source, async () => {
    const json = await parseJson(source)
    parseWith(schema, json, source.path)
    return json as T
  })
}

export const parseWorld = (source: Source): Promise<WorldFile> => parseLoosely(worldFile, source)

/** What a project remembers of its `.world`. */
interface WorldFacts {
  /** The Tiled project that types and enums were read from, and their names. */
  readonly tiledProject?: { readonly $path: string }
  readonly typeNames?: readonly string[]
}

export const worldFactsOf = ({ kept }: { kept?: Kept }): WorldFacts => (kept?.world ?? {}) as WorldFacts

export const keepingWorldFacts = (facts: WorldFacts): Kept => ({ world: facts as Kept })

/** Tiled knows a map or a world by its file's name. */
export const nameOfFile = (file: string): string => basename(file).replace(/(?<=.)\.[^.]*$/, '')
