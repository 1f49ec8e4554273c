import { InputError } from '../../shared/InputError'

const EITHER_WAY: [string, string][] = [
  ['EISDIR', 'this is a folder, not a file'],
  ['ENOTDIR', 'part of its path is a file, not a folder'],
  ['ELOOP', 'its links lead round in a circle'],
  ['ENAMETOOLONG', 'the name is too long'],
  ['EBUSY', 'another program has it locked'],
  ['EIO', 'the disk reported an error'],
]
const CAUSES = {
  read: new Map([
    ...EITHER_WAY,
    ['ENOENT', 'there is no such file or folder'],
    ['EACCES', "you don't have permission to read it"],
    ['EPERM', "you don't have permission to read it"],
  ]),
  write: new Map([
    ...EITHER_WAY,
    ['ENOENT', "its folder doesn't exist"],
    ['EEXIST', 'something of that name is there already'],
    ['ENOSPC', 'the disk is full'],
    ['EDQUOT', 'your disk quota is used up'],
    ['EFBIG', 'it is larger than this disk allows'],
    ['EROFS', 'the disk is read-only'],
    ['EACCES', "you don't have permission to write there"],
    ['EPERM', "you don't have permission to write there"],
  ]),
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | null)?.code
}

/** For `catch`: a file that isn't there gives `null`, and other failures stay failures. */
export function nullIfMissing(error: unknown): null {
  if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return null
  throw error
}

/** Runs `work`, and turns what the system refuses into an `InputError` in plain words. */
export async function explaining<T>(
  action: 'read' | 'write',
  path: string,
  work: () => Promise<T>,
): Promise<T> {
  try {
    return await work()
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error
    throw InputError.inFile(path, CAUSES[action].get(errorCode(error) ?? '') ?? error.message)
  }
}
