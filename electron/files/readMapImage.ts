import { detectFormat } from '../../shared/formats/detectFormat'
import { readFileBytes } from './readFileBytes'
import { readHead } from './readHead'

/** The bytes of a Tiled map that serves as an image. `null` for anything else. */
export async function readMapImage(path: string): Promise<Uint8Array | null> {
  if (!(await readHead(path))) return null
  try {
    const bytes = await readFileBytes(path)
    return ['tmx', 'tmj'].includes(await detectFormat({ path, bytes })) ? bytes : null
  } catch {
    return null
  }
}
