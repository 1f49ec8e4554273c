import { timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import { HTTP } from '../../shared/bridge/transport'
import { LIMITS } from '../../shared/level/limits'
import { isInside } from '../files/absolutePath'
import { isSafeToLookAt, trustHostOf } from '../files/networkHosts'
import { realLocation } from '../files/realLocation'
import type { Access } from '../service/access'

const SMALL_BODY = 20_000_000
const CALLS_WITH_FILES = ['saveFile', 'placeArt', 'importImage', 'snapshotRecovery', 'appendRecovery']

export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message)
  }
}

/** A foreign Host is a site whose name was pointed at this machine; a foreign Origin is another site's script. */
export function refuseStrangers({ headers, socket }: IncomingMessage): void {
  const port = socket.localPort === 80 ? '' : `:${socket.localPort}`
  if (headers.host !== `127.0.0.1${port}` && headers.host !== `localhost${port}`) {
    throw new Refusal(403, 'Belfry answers only at its own address.')
  }
  if (headers.origin !== undefined && headers.origin !== `http://${headers.host}`) {
    throw new Refusal(403, 'Belfry answers only its own page.')
  }
}

export function requireToken({ headers }: IncomingMessage, token: string): void {
  const [given, wanted] = [Buffer.from(String(headers[HTTP.tokenHeader])), Buffer.from(token)]
  if (given.length !== wanted.length || !timingSafeEqual(given, wanted)) {
    throw new Refusal(
      401,
      'Open the whole address that Belfry printed when it started, with the part after the #.',
    )
  }
}

export async function readBody(request: IncomingMessage, method: string): Promise<Uint8Array> {
  const limit = SMALL_BODY + (CALLS_WITH_FILES.includes(method) ? LIMITS.fileBytes : 0)
  const tooLarge = new Refusal(413, `That is too large: files may be ${LIMITS.fileBytes / 1e6} MB at most.`)
  if (Number(request.headers['content-length']) > limit) throw tooLarge
  const pieces: Buffer[] = []
  let size = 0
  for await (const piece of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    size += piece.length
    if (size > limit) throw tooLarge
    pieces.push(piece)
  }
  return Buffer.concat(pieces)
}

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
    async admitProject() {},
    refusal: `this is outside the folders that Belfry was given (${roots.join(', ')}); start it with another --root`,
  }
}
