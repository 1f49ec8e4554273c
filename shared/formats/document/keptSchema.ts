/** What formats keep is stored with the level and later trusted by their writers, so it is checked like the rest. */
import * as z from 'zod/mini'
import { LIMITS } from '../../level/limits'
import type { Json } from '../../level/property'
import { COMPRESSIONS } from '../tiled/cells/encoding'
import type { Spelling, Stored } from '../tiled/document/spelling'
import type { Style } from '../tiled/document/style'
import type { Facts } from '../tiled/facts'

/** A check for every key of `T`, each of which may be left out. */
const partly = <T>(shape: { [K in keyof Required<T>]: z.ZodMiniType<Required<T>[K]> }): z.ZodMiniType<T> =>
  z.partial(z.object(shape as z.core.$ZodShape)) as unknown as z.ZodMiniType<T>

function isJsonText(text: string): boolean {
  try {
    JSON.parse(text)
    return true
  } catch {
    return false
  }
}

function factsSchema(): z.ZodMiniType<Facts> {
  const [text, yes, count] = [z.string(), z.literal(true), z.int().check(z.gte(0), z.lte(2 ** 31))]
  const [names, texts] = [z.array(text), z.record(text, text)]
  const json = z.custom<Json>((value) => value !== undefined)
  const path = z.object({ $path: text })
  const side = z.int().check(z.gte(1), z.lte(LIMITS.cellsPerSide))
  const attributes = z.array(z.tuple([text, json]))
  const stored: z.ZodMiniType<Stored> = z.object({
    tag: text,
    attributes,
    children: z.array(z.lazy(() => stored)),
  })
  const spelling: z.ZodMiniType<Spelling> = partly<Spelling>({
    extra: attributes,
    respelled: z.array(z.object({ name: text, ours: json, theirs: z.optional(json) })),
    attributeOrder: names,
    tagOrder: names,
    tileOrder: z.array(count),
    parts: z.array(z.tuple([text, z.lazy(() => spelling)])),
    strangers: z.array(z.tuple([count, stored])),
  })
  return partly<Omit<Facts, '$cache'>>({
    syntax: z.enum(['xml', 'json']),
    spelling,
    saysClass: yes,
    style: partly<Style>({
      crlf: yes,
      indent: text,
      before: text,
      after: text,
      oneLine: yes,
      spacedNumbers: yes,
      plainText: yes,
    }),
    exportTarget: path,
    fileName: text,
    orientation: text,
    builtInFirstGid: count,
    infinite: z.object({ width: z.number(), height: z.number(), chunkWidth: side, chunkHeight: side }),
    encoding: z.enum(['xml', 'csv', 'base64', ...COMPRESSIONS]),
    template: path,
    inherited: texts,
    overrides: names,
    firstGid: count,
    tileCount: count,
    unlisted: yes,
    source: path,
    statedSize: z.object({ columns: count, rows: count }),
    firstColumns: count,
    columns: count,
    statesArt: yes,
    hasIsometricGrid: yes,
  })
}

/** Tower JSON checks its own as it writes, and what a later format keeps passes untouched. */
export const keptSchema = z.object({
  tiled: z.optional(z.lazy(factsSchema)),
  level: z.optional(z.record(z.string(), z.string().check(z.refine(isJsonText, 'this should be JSON text')))),
})
