import { InputError } from '../InputError'
import type { Level } from '../level/level'
import { LIMITS } from '../level/limits'
import { holdsValues } from '../level/values'
import { referencedFiles } from './assets/referencedFiles'
import { withCompanions } from './assets/withCompanions'
import { withPlainImages } from './assets/withPlainImages'
import type { Format, FormatHost, FormatId, WriteOptions, Written } from './format'
import { formatById, takesOption } from './formats'
import { levelProblem } from './levelProblem'

export interface WriteRequest extends WriteOptions {
  readonly path: string
  readonly format: FormatId
}

export interface WrittenLevel extends Written {
  /** Throws part-way if the file grows past what Belfry would open, so write it atomically. */
  readonly content: AsyncIterable<Uint8Array>
}

export async function* asBytes(
  content: Written['content'],
  path: string,
  limit: number,
): AsyncGenerator<Uint8Array> {
  const encoder = new TextEncoder()
  let length = 0
  for await (const piece of content) {
    const bytes = typeof piece === 'string' ? encoder.encode(piece) : piece
    length += bytes.length
    if (length > limit) throw InputError.inFile(path, `the file would be over the limit of ${limit / 1e6} MB`)
    yield bytes
  }
}

function withShadowChoice(level: Level, { shadows, format }: WriteRequest): Level {
  return shadows === undefined || !takesOption(format, 'shadows')
    ? level
    : { ...level, shadows: { ...level.shadows, enabled: shadows } }
}

async function tilesFor({ plainTiles }: Format, level: Level, path: string, host: FormatHost) {
  if (!plainTiles || !(level.stacks || level.ruleSets || level.tilesets.some(holdsValues)))
    return { level, companions: [], losses: [] }
  const plain = await (await import('./tiles/withPlainTiles')).withPlainTiles(level, path, host)
  const problem = levelProblem(plain.level)
  if (problem) throw InputError.inFile(path, `with its stacked tiles spread over layers, ${problem}`)
  return plain
}

/** Prepares a file and its companions, and writes nothing. Belfry never saves what it would refuse to open. */
export async function writeLevel(
  level: Level,
  request: WriteRequest,
  host: FormatHost,
): Promise<WrittenLevel> {
  const { path } = request
  const problem = levelProblem(level)
  if (problem) throw InputError.inFile(path, problem)
  if (referencedFiles(level).includes(path)) {
    throw InputError.inFile(
      path,
      'the level takes its art or a template from this file, so choose another name',
    )
  }
  const format = formatById(request.format)
  if (request.bundle && takesOption(format.id, 'bundle')) {
    const bundle = new (await import('./bundle/Bundle')).Bundle(path, format)
    bundle.add(level)
    const inBundle = await bundle.plan(host)
    return bundle.complete(await writeLevel(bundle.relocated(level), { ...request, bundle: false }, inBundle))
  }
  const write = await format.loadWriter()
  const tiled = await tilesFor(format, level, path, host)
  const plain = format.plainImages
    ? await withPlainImages(tiled.level, path, host)
    : { ...tiled, companions: [] }
  const made = [...plain.companions, ...tiled.companions]
  const written = await write(
    withShadowChoice(plain.level, request),
    path,
    request,
    withCompanions(host, made),
  )
  return {
    ...written,
    companions: [...written.companions, ...made].filter(
      (art) => written.namedImages?.includes(art.path) ?? true,
    ),
    losses: [...written.losses, ...tiled.losses],
    content: asBytes(written.content, path, format.loadReader ? LIMITS.fileBytes : Infinity),
  }
}
