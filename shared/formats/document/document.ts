import * as z from 'zod/mini'
import { InputError } from '../../InputError'
import { MAX_SLOT } from '../../level/cell'
import { emptyGrid } from '../../level/cellGrid'
import { cellsStoredFor, isInfinite } from '../../level/cellLimit'
import type { Rect, Size } from '../../level/geometry'
import { isFlat } from '../../level/heights'
import { allLayers, allObjects, mapLayers } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { Annotated } from '../../level/property'
import type { Opened } from '../format'
import { encodeWith, parseWith } from '../json/parseWith'
import { layersProblem, type LayerOutline } from '../levelProblem'
import { IdPool } from '../tiled/IdPool'
import type { Dialect } from './fields'
import { levelSchema } from './levelSchema'
/** The JSON that `.belfry` and level JSON have in common, and its checks. */
import { refuseBrokenRules } from './refuseBrokenRules'

export type JsonObject = Record<string, unknown>

interface StoredLayer extends LayerOutline {
  readonly cells?: unknown
  readonly layers?: readonly StoredLayer[]
}

/** The parts of a layer that hold tiles, told from its `cells` as the file has them. */
type PaintedParts = (cells: unknown) => Iterable<Rect>

function* storedCells(size: Size, layers: readonly StoredLayer[], partsOf: PaintedParts): Generator<number> {
  for (const layer of layers) {
    yield cellsStoredFor(size, partsOf(layer.cells))
    yield* storedCells(size, layer.layers ?? [], partsOf)
  }
}

export function refuseNewer(json: unknown, file: string, newest: number): void {
  const { version } = parseWith(z.object({ version: z.int().check(z.gte(1)) }), json, file)
  if (version > newest) {
    const cause = `a newer Belfry saved this file as version ${version}, and this one reads up to version ${newest}`
    throw InputError.inFile(file, `${cause}; update Belfry to open it`)
  }
}

/**
 * Checks the version and the limits before any cells are allocated, and takes off `format` and `version`. A
 * format that leaves out empty cells gives `partsOf`.
 */
export function openDocument(
  json: unknown,
  file: string,
  newest: number,
  partsOf?: PaintedParts,
): JsonObject & Size {
  refuseNewer(json, file, newest)
  const layers: z.ZodMiniType<readonly StoredLayer[] | undefined> = z.optional(
    z.array(
      z.object({
        type: z.string(),
        grid: z.optional(z.object({ width: z.number(), height: z.number() })),
        cells: z.optional(z.unknown()),
        layers: z.lazy(() => layers),
      }),
    ),
  )
  const tilesets = z.optional(
    z.array(z.unknown()).check(z.maxLength(MAX_SLOT, `the limit is ${MAX_SLOT} tilesets`)),
  )
  const outline = parseWith(z.object({ width: z.number(), height: z.number(), layers, tilesets }), json, file)
  const stored =
    partsOf && isInfinite(json as JsonObject)
      ? storedCells(outline, outline.layers ?? [], partsOf)
      : undefined
  const problem = layersProblem(outline, outline.layers ?? [], stored)
  if (problem) throw InputError.inFile(file, problem)
  const { format: _format, version: _version, ...document } = json as JsonObject
  return document as JsonObject & Size
}

/** An id that the file didn't give is marked, since a merge can't know anything by it. */
function withSoundIds(level: Level, file: string): Opened {
  const layerIds = new IdPool(
    allLayers(level).map(({ layer }) => layer.id),
    level.nextLayerId,
  )
  const objectIds = new IdPool(
    allObjects(level).map(({ id }) => id),
    level.nextObjectId,
  )
  const settle = <T extends Annotated & { id: number }>(member: T, ids: IdPool): T => {
    const id = ids.take(member.id)
    return id === member.id
      ? member
      : { ...member, id, kept: { ...member.kept, $cache: { idIsMadeUp: true } } }
  }
  const layers = mapLayers(level.layers, (layer) => {
    const sound = settle(layer, layerIds)
    return sound.type === 'objects'
      ? { ...sound, objects: sound.objects.map((object) => settle(object, objectIds)) }
      : sound
  })
  return {
    level: { ...level, layers, nextLayerId: layerIds.next, nextObjectId: objectIds.next },
    warnings: [...layerIds.warnings('layers'), ...objectIds.warnings('objects')].map(
      (cause) => `${file}: ${cause}`,
    ),
  }
}

export function documentToLevel(document: JsonObject, dialect: Dialect): Opened {
  const { shadowStyle, heights, ...rest } = parseWith(levelSchema(dialect), document, dialect.file)
  const slots = rest.tilesets.map(({ slot }) => slot)
  const twice = slots.findIndex((slot, i) => slots.indexOf(slot) < i)
  if (twice >= 0)
    throw InputError.inFile(dialect.file, 'an earlier tileset has the same slot', `tilesets[${twice}]`)
  const level = { ...rest, shadows: shadowStyle, heights: heights ?? emptyGrid(rest) }
  if (dialect.holdsRules) refuseBrokenRules(level, dialect.file)
  return withSoundIds(level, dialect.file)
}

export function levelToDocument(
  { shadows, rim: _rim, aside: _aside, ...rest }: Level,
  dialect: Dialect,
): JsonObject {
  const heights = isFlat(rest) ? undefined : rest.heights
  return encodeWith(
    levelSchema(dialect),
    { ...rest, shadowStyle: shadows, heights },
    dialect.file,
  ) as JsonObject
}
