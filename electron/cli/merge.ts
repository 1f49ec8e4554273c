import { defineCommand, type CommandDef } from 'citty'
import { isProject } from '../../shared/formats/detectFormat'
import type { Source } from '../../shared/formats/format'
import type { ProjectRequest } from '../../shared/formats/project/writeProject'
import { readLevel, type OpenedLevel } from '../../shared/formats/readLevel'
import { countedAlike } from '../../shared/formats/tiled/countedAlike'
import { writeLevel } from '../../shared/formats/writeLevel'
import { InputError } from '../../shared/InputError'
import { emptyGrid } from '../../shared/level/cellGrid'
import { mapGrids } from '../../shared/level/grids'
import { mapObjects } from '../../shared/level/layerTree'
import type { Level } from '../../shared/level/level'
import { describeConflict, mapSides, type Sides } from '../../shared/merge/conflict'
import { mergeLevels } from '../../shared/merge/mergeLevels'
import { absolutePath } from '../files/absolutePath'
import { saveFile } from '../files/saveFile'
import type { MergedFile } from './mergeProject'
import { nodeHost } from './nodeHost'
import { readInput } from './openInput'
import { renumberedTargets } from './renumberedTargets'
import { printNote } from './terminal'
import { printLosses } from './writeExport'

export const examples = [
  'git config merge.belfry.driver "belfry merge %O %A %B --path %P"',
  'git config merge.belfry.recursive binary',
]

/** Reads a version as if it lay at `home`, so that the three agree on what their relative paths mean. */
async function openVersion<T>(
  { path, bytes }: Source,
  home: string,
  open: (source: Source) => Promise<T>,
): Promise<T> {
  try {
    return await open({ path: home, bytes })
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    throw new InputError(error.message.replace(`${home}:`, () => `${path}:`))
  }
}

/** Git gives an empty base for a file that both sides created. */
function emptied(level: Level): Level {
  const withoutObjects = mapObjects(level, () => null)
  return mapGrids(withoutObjects, emptyGrid)
}

type Outcome = MergedFile & Pick<ProjectRequest, 'format'> & { readonly warning?: string }

async function mergeLevelVersions(sources: Sides<Source>, path: string): Promise<Outcome> {
  const open = (source: Source): Promise<OpenedLevel> =>
    openVersion(source, path, (at) => readLevel(at, nodeHost))
  const [ours, theirs] = [await open(sources.ours), await open(sources.theirs)]
  const base =
    sources.base.bytes.length > 0 ? await open(sources.base) : { ...ours, level: emptied(ours.level) }
  const { format } = ours
  const levels = mapSides({ base, ours, theirs }, countedAlike(base, [ours, theirs]))
  const wholeCells = format === 'txt' || format === 'tower'
  const { level, conflicts } = mergeLevels(levels.base, levels.ours, levels.theirs, { wholeCells })
  const { content, losses } = await writeLevel(level, { path, format }, nodeHost)
  return { format, content, losses, conflicts, warning: await renumberedTargets(levels, path) }
}

async function mergeProjectVersions(sources: Sides<Source>, path: string): Promise<Outcome> {
  const { emptiedProject, mergeProjectFile, openProjectVersion } = await import('./mergeProject')
  const open = (source: Source): ReturnType<typeof openProjectVersion> =>
    openVersion(source, path, openProjectVersion)
  const [ours, theirs] = [await open(sources.ours), await open(sources.theirs)]
  const base = sources.base.bytes.length > 0 ? await open(sources.base) : emptiedProject(ours)
  return { format: ours.format.id, ...(await mergeProjectFile({ base, ours, theirs })) }
}

export default defineCommand({
  meta: { name: 'merge', description: 'Merge two versions of a level or a project, as a git merge driver' },
  args: {
    base: { type: 'positional', required: true, description: 'The version that both sides started from' },
    ours: { type: 'positional', required: true, description: 'Our version, which the result replaces' },
    theirs: { type: 'positional', required: true, description: 'Their version' },
    path: {
      type: 'string',
      valueHint: 'FILE',
      description: "Where the file belongs, if OURS is a copy: git's %P",
    },
  },
  async run({ args }) {
    const path = absolutePath(args.path ?? args.ours)
    const [ours, theirs, base] = [
      await readInput(args.ours),
      await readInput(args.theirs),
      await readInput(args.base),
    ]
    const merge = isProject({ ...ours, path }) ? mergeProjectVersions : mergeLevelVersions
    const { format, content, losses, conflicts, warning } = await merge({ base, ours, theirs }, path)
    await saveFile({ path: absolutePath(args.ours), content, expected: 'any' })

    printLosses({ path, format }, losses)
    if (warning) printNote(`Warning: ${args.path ?? args.ours}: ${warning}.`)
    if (conflicts.length > 0)
      printNote(`${args.path ?? args.ours} has conflicts, and holds our side of each:`)
    for (const conflict of conflicts) {
      printNote(`  - ${describeConflict(conflict)}`)
      if (conflict.ours) printNote(`      ours: ${conflict.ours}\n      theirs: ${conflict.theirs}`)
    }
    if (conflicts.length > 0 || losses.length > 0) process.exitCode = 1
  },
}) as CommandDef
