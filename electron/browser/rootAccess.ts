import { isInside } from '../files/absolutePath'
import { isSafeToLookAt, trustHostOf } from '../files/networkHosts'
import { realLocation } from '../files/realLocation'
import type { Access } from '../service/access'

/** Allows what really lies under a root, links resolved, and the file that Belfry was started with. */
export async function rootAccess(roots: readonly string[], startFile: string | null): Promise<Access> {
  const given = startFile ? [...roots, startFile] : roots
  const allowed = await Promise.all(given.map((path) => realLocation(path)))
  given.forEach(trustHostOf)

  async function allows(path: string): Promise<boolean> {
    const real = isSafeToLookAt(path) && (await realLocation(path).catch(() => null))
    return !!real && allowed.some((root) => isInside(root, real))
  }
  return {
    allowsLevel: allows,
    allowsCompanion: allows,
    recall() {},
    refusal: `this is outside the folders that Belfry was given (${roots.join(', ')}); start it with another --root`,
  }
}
