import { levelFormatOf } from '../../shared/formats/detectFormat'
import type { FormatId } from '../../shared/formats/format'
import { formatByExtension, formatById, FORMATS } from '../../shared/formats/formats'
import type { ProjectFormatId } from '../../shared/formats/projectFormat'
import { PROJECT_FORMATS, projectFormatByExtension } from '../../shared/formats/projectFormats'
import { InputError } from '../../shared/InputError'
import { readFileBytes } from '../files/readFileBytes'
import { readHead } from '../files/readHead'

export const FORMAT_IDS = [...FORMATS, ...PROJECT_FORMATS].map(({ id }) => id)

/** The start of a file nearly always tells, which saves reading a huge one. */
async function existingFormat(path: string): Promise<FormatId | null> {
  const head = await readHead(path)
  if (!head) return null
  const told = await levelFormatOf({ path, bytes: head })
  if (told || !new TextDecoder().decode(head).trimStart().startsWith('{')) return told
  return levelFormatOf({ path, bytes: await readFileBytes(path) })
}

/** The format that an extension asks for, unless that would replace a level in another one. */
export async function outputFormat(path: string): Promise<FormatId | ProjectFormatId> {
  const listing = projectFormatByExtension(path)
  if (listing) return listing.id
  const wanted = formatByExtension(path)
  if (!wanted) {
    throw InputError.inFile(
      path,
      `the extension names no format; give --format, one of ${FORMAT_IDS.join(', ')}`,
    )
  }
  const existing = await existingFormat(path)
  if (!existing || existing === wanted.id) return wanted.id
  const cause = `this file holds a level in another format (${formatById(existing).title})`
  throw InputError.inFile(
    path,
    `${cause}; give --format ${existing} to keep that, or --format ${wanted.id} to replace it`,
  )
}
