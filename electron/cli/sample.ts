import { defineCommand, type CommandDef } from 'citty'
import { basename } from 'pathe'
import { writeProject } from '../../shared/formats/project/writeProject'
import { writeLevel } from '../../shared/formats/writeLevel'
import { InputError } from '../../shared/InputError'
import { SAMPLE_PROJECT, SAMPLES } from '../../shared/samples/samples'
import { absolutePath } from '../files/absolutePath'
import { saveFile, type SaveRequest } from '../files/saveFile'
import { nodeHost } from './nodeHost'
import { projectHost } from './openGame'
import { printOutput } from './terminal'

const NAMES = [SAMPLE_PROJECT, ...SAMPLES].map(({ id }) => id).join(', ')

export const examples = [`belfry sample ${SAMPLE_PROJECT.id}`]

async function filesOf(name: string): Promise<Omit<SaveRequest, 'expected'>> {
  if (name === SAMPLE_PROJECT.id) {
    const { project, levels } = SAMPLE_PROJECT.create()
    const game = { project, readLevel: async (id: string) => levels.get(id)! }
    const request = { path: absolutePath(`${name}.belfry-project`), format: 'project' } as const
    const { path, content, parts } = await writeProject(game, request, projectHost())
    return { path, content, parts: parts.map((part) => ({ ...part, expected: null })) }
  }
  const sample = SAMPLES.find(({ id }) => id === name)
  if (!sample) throw new InputError(`belfry sample: there is no sample "${name}"; the samples are ${NAMES}`)
  const path = absolutePath(`${name}.belfry`)
  return { path, content: (await writeLevel(sample.create(), { path, format: 'belfry' }, nodeHost)).content }
}

export default defineCommand({
  meta: {
    name: 'sample',
    description: 'Write the sample project, or a sample level, into the current folder',
  },
  args: { name: { type: 'positional', required: true, description: NAMES } },
  async run({ args }) {
    const files = await filesOf(args.name.toLowerCase())
    const result = await saveFile({ ...files, expected: null })
    if (result.saved) return printOutput(basename(files.path))
    const inTheWay = result.changedParts?.[0]?.path ?? files.path
    throw InputError.inFile(inTheWay, 'this file is in the way; move it, or use another folder')
  },
}) as CommandDef
