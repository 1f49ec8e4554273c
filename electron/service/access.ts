import { InputError } from '../../shared/InputError'
import { absolutePath } from '../files/absolutePath'

/** Where a shell lets its page go. Paths are absolute and hold no `..`. */
export interface Access {
  allowsLevel(path: string): Promise<boolean>
  /** For art and tilesets that are written along with a level. */
  allowsCompanion(path: string, isHandedOverTileset: boolean): Promise<boolean>
  /** Told of a path that the user opened in an earlier run. */
  recall(path: string): void
  /** Told of each project that the page reads, since it will ask for the levels that that names. */
  admitProject(path: string, bytes: Uint8Array): Promise<void>
  /** Completes "path: …". */
  readonly refusal: string
}

/** The path in its plain form, which is the one to use from here on. Throws if the page may not have it. */
export async function permittedLevel(access: Access, given: string): Promise<string> {
  const path = absolutePath(given)
  if (!(await access.allowsLevel(path))) throw InputError.inFile(path, access.refusal)
  return path
}
