import { basename } from 'pathe'
import type { ArgsOf } from '../../../shared/bridge/methods'
import type { SaveResult } from '../../../shared/bridge/results'
import { countOf } from '../../../shared/formats/phrases'
import type { ProjectFormat } from '../../../shared/formats/projectFormat'
import { bridge } from '../../bridge/bridge'
import { ask, confirmAction } from '../../widgets/ask'

const NAMED_FILES = 10

export async function mayLose(
  path: string,
  { title }: ProjectFormat,
  losses: readonly string[],
): Promise<boolean> {
  const answer = await ask({
    title: `${basename(path)} can't hold all of this project`,
    message: `A Belfry project keeps everything. ${title} leaves out:`,
    details: losses,
    buttons: [
      { id: 'cancel', label: 'Cancel', variant: 'primary' },
      { id: 'anyway', label: 'Save anyway' },
    ],
  })
  return answer === 'anyway'
}

function mayReplace(paths: readonly string[]): Promise<boolean> {
  const more = paths.length > NAMED_FILES ? [`and ${paths.length - NAMED_FILES} more`] : []
  return confirmAction(paths.length === 1 ? 'Replace it' : 'Replace them', {
    title: `Replace ${paths.length === 1 ? basename(paths[0]!) : countOf(paths.length, 'file')}?`,
    message: 'What is there now is kept among its saved versions.',
    details: [...paths.slice(0, NAMED_FILES), ...more],
  })
}

/** Writes a file with its parts, asking before it replaces any that wasn't expected. `null` on Cancel. */
export async function saveWithParts(files: ArgsOf<'saveFile'>): Promise<SaveResult | null> {
  const result = await bridge.saveFile(files)
  if (result.saved || result.changedTileset) return result
  const found = result.changedParts ?? [{ path: files.path, stamp: result.stamp }]
  if (!(await mayReplace(found.map(({ path }) => path)))) return null
  const stamps = new Map(found.map(({ path, stamp }) => [path, stamp]))
  return saveWithParts({
    ...files,
    keep: files.keep === 'neither' ? 'replaced' : files.keep,
    expected: stamps.get(files.path) ?? files.expected,
    parts: files.parts?.map((part) => ({ ...part, expected: stamps.get(part.path) ?? part.expected })),
  })
}
