import { defineCommand, type CommandDef } from 'citty'
import { readLevel, type OpenedLevel } from '../../shared/formats/readLevel'
import { countedAlike } from '../../shared/formats/tiled/countedAlike'
import { writeLevel } from '../../shared/formats/writeLevel'
import { InputError } from '../../shared/InputError'
import { emptyGrid } from '../../shared/level/cellGrid'
import { mapGrids } from '../../shared/level/grids'
import { mapObjects } from '../../shared/level/layerTree'
import type { Level } from '../../shared/level/level'
import { describeConflict } from '../../shared/merge/conflict'
import { mergeLevels } from '../../shared/merge/mergeLevels'
import { absolutePath } from '../files/absolutePath'
import { readFileBytes } from '../files/readFileBytes'
import { saveFile } from '../files/saveFile'
import { printLosses } from './exportLevel'
import { nodeHost } from './nodeHost'
import { printNote } from './terminal'

export const examples = [
  'git config merge.belfry.driver "belfry merge %O %A %B --path %P"',
  'git config merge.belfry.recursive binary',
]

/** Reads a version as if it lay at `home`, so that the three agree on what their relative paths mean. */
async function openVersion(argument: string, bytes: Uint8Array, home: string): Promise<OpenedLevel> {
  try {
    return await readLevel({ path: home, bytes }, nodeHost)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    throw new InputError(error.message.replace(`${home}:`, () => `${absolutePath(argument)}:`))
  }
}

/** Git gives an empty base for a file that both sides created. */
function emptied(level: Level): Level {
  const withoutObjects = mapObjects(level, () => null)
  return mapGrids(withoutObjects, emptyGrid)
}

export default defineCommand({
  meta: { name: 'merge', description: 'Merge two versions of a level, as a git merge driver' },
  args: {
    base: { type: 'positional', required: true, description: 'The version that both sides started from' },
    ours: { type: 'positional', required: true, description: 'Our version, which the result replaces' },
    theirs: { type: 'positional', required: true, description: 'Their version' },
    path: {
      type: 'string',
      valueHint: 'FILE',
      description: "Where the level belongs, if OURS is a copy: git's %P",
    },
  },
  async run({ args }) {
    const path = absolutePath(args.path ?? args.ours)
    const bytesOf = (argument: string): Promise<Uint8Array> => readFileBytes(absolutePath(argument))
    const ours = await openVersion(args.ours, await bytesOf(args.ours), path)
    const theirs = await openVersion(args.theirs, await bytesOf(args.theirs), path)
    const baseBytes = await bytesOf(args.base)
    const base =
      baseBytes.length > 0
        ? await openVersion(args.base, baseBytes, path)
        : { ...ours, level: emptied(ours.level) }

    const { format } = ours
    const levelOf = countedAlike(base, [ours, theirs])
    const wholeCells = format === 'txt' || format === 'tower'
    const { level, conflicts } = mergeLevels(levelOf(base), levelOf(ours), levelOf(theirs), { wholeCells })
    const { content, losses } = await writeLevel(level, { path, format }, nodeHost)
    await saveFile({ path: absolutePath(args.ours), content, expected: 'any' })

    printLosses({ path, format }, losses)
    if (conflicts.length > 0)
      printNote(`${args.path ?? args.ours} has conflicts, and holds our side of each:`)
    for (const conflict of conflicts) {
      printNote(`  - ${describeConflict(conflict)}`)
      if (conflict.ours) printNote(`      ours: ${conflict.ours}\n      theirs: ${conflict.theirs}`)
    }
    if (conflicts.length > 0 || losses.length > 0) process.exitCode = 1
  },
}) as CommandDef
