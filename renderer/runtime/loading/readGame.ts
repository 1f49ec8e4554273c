import type { Opened, Reader, Source } from '../../../shared/formats/format'
import { looksLikeJson, outerKeys, wordAt } from '../../../shared/formats/json/jsonBytes'
import { withLineNumbers } from '../../../shared/formats/json/KeyError'
import { parseJson } from '../../../shared/formats/json/parseJson'
import { levelProblem } from '../../../shared/formats/levelProblem'
import { InputError } from '../../../shared/InputError'
import { asGame, type GameLevels } from '../../../shared/play/session/gameLevels'
import { measuresOf, withMeasures } from '../../../shared/project/createProject'
import { withSeams } from '../withSeams'
import type { GameFiles } from './GameFiles'
import type { Listing } from './listing'

type ListingReader = (source: Source, files: GameFiles) => Promise<Listing>

// By the `format` key. The editor's own lists would bring every format and writer into a game's bundle.
const LEVEL_READERS = new Map<string, () => Promise<Reader>>([
  [
    'belfry-level',
    async () => (await import('../../../shared/formats/levelJson/readLevelJson')).readLevelJson,
  ],
  ['belfry', async () => (await import('../../../shared/formats/belfry/readBelfry')).readBelfry],
])
const LISTING_READERS = new Map<string, () => Promise<ListingReader>>([
  ['belfry-world', async () => (await import('./listWorld')).listWorld],
  ['belfry-project', async () => (await import('./listProject')).listProject],
])

function formatOf({ bytes }: Source): string {
  if (looksLikeJson(bytes))
    for (const { key, valueAt } of outerKeys(bytes)) if (key === 'format') return wordAt(bytes, valueAt)
  return ''
}

async function readLevel(source: Source, { host }: GameFiles): Promise<Opened> {
  const read = await LEVEL_READERS.get(formatOf(source))?.()
  if (!read) {
    if (source.bytes.length === 0) throw InputError.inFile(source.path, 'the file is empty')
    if (looksLikeJson(source.bytes)) await parseJson(source)
    throw InputError.inFile(
      source.path,
      'a game loads level JSON, world files, .belfry and .belfry-project, and this is none of them; convert a level or project with "belfry export IN game.json"',
    )
  }
  const opened = await withLineNumbers(source, () => read(source, host))
  const problem = levelProblem(opened.level)
  if (problem) throw InputError.inFile(source.path, problem)
  return opened
}

/** Reads a level, or a project with all its levels. */
export async function readGame(files: GameFiles): Promise<{ game: GameLevels; warnings: string[] }> {
  const source = await files.read(files.path)
  const list = await LISTING_READERS.get(formatOf(source))?.()
  if (!list) {
    const { level, warnings } = await readLevel(source, files)
    return { game: asGame(level), warnings: [...warnings] }
  }
  const { entries, warnings, adopt } = await withLineNumbers(source, () => list(source, files))
  if (entries.length === 0) throw InputError.inFile(source.path, 'the project has no levels to play')
  const opened = await Promise.all(entries.map(async ({ file }) => readLevel(await files.read(file!), files)))
  const levels = new Map(entries.map((entry, i) => [entry.id, adopt(opened[i]!.level, entry)]))
  // A level's own file may have been resized without the project.
  const measured = entries.map((entry) => withMeasures(entry, measuresOf(levels.get(entry.id)!)))
  return {
    game: withSeams({ project: { levels: measured }, levels }, measured),
    warnings: [...new Set([...warnings, ...opened.flatMap((each) => each.warnings)])],
  }
}
