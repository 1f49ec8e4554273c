import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { decode, encode } from '@msgpack/msgpack'
import { dispatch } from '../../shared/bridge/dispatch'
import { HTTP, type ShellEvent } from '../../shared/bridge/transport'
import { InputError } from '../../shared/InputError'
import { errorCode } from '../files/fileErrors'
import { createFileService, type FileService } from '../service/createFileService'
import { SECURITY_HEADERS, serveBundle } from '../service/serveBundle'
import { folderHandlers } from './folderHandlers'
import { readBody, Refusal, refuseStrangers, requireToken, rootAccess } from './guards'

export interface ServerOptions {
  /** 0 takes any free port. */
  readonly port: number
  readonly roots: readonly string[]
  readonly startFile: string | null
  readonly bundleFolder: string
  readonly dataFolder: string
}

export interface RunningServer {
  /** Its fragment is the token, which a browser never puts in a request or a referrer. */
  readonly url: string
  close(): Promise<void>
}

interface Page {
  readonly service: FileService
  events?: ServerResponse
}

const API_HEADERS = {
  ...SECURITY_HEADERS,
  'content-type': 'application/msgpack',
  'cache-control': 'no-store',
}

const send = (page: Page, event: ShellEvent): void => void page.events?.write(encode(event))

function decodeArguments(body: Uint8Array): unknown {
  try {
    return decode(body, { maxArrayLength: 65_536, maxMapLength: 64 })
  } catch {
    throw new Refusal(400, "The request can't be read.")
  }
}

/** The page counts as open for as long as it holds this stream. */
async function streamEvents(page: Page, response: ServerResponse): Promise<void> {
  page.events?.end()
  page.events = response.writeHead(200, API_HEADERS)
  response.on('close', () => {
    if (page.events !== response) return
    page.events = undefined
    void page.service.release()
  })
  await page.service.resume().catch(console.warn)
  send(page, { type: 'connection', connected: true })
}

function refuse(response: ServerResponse, error: unknown): void {
  const { status, message } = error instanceof Refusal ? error : { status: 500, message: String(error) }
  if (response.headersSent) return void response.destroy()
  const headers = { ...SECURITY_HEADERS, 'content-type': 'text/plain; charset=utf-8', connection: 'close' }
  response.writeHead(status, headers).end(message)
}

/** Serves the renderer and the file service on the loopback address. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port, roots, startFile, bundleFolder, dataFolder } = options
  const token = randomBytes(24).toString('base64url')
  const access = await rootAccess(roots, startFile)
  const folders = folderHandlers(access, roots)
  const pages = new Map<string, Page>()

  function pageOf(request: IncomingMessage): Page {
    const id = String(request.headers[HTTP.pageHeader])
    const emit = (event: ShellEvent): void => send(page, event)
    const page: Page = pages.get(id) ?? {
      service: createFileService({ shell: 'browser', startFile, roots, access, dataFolder, emit }),
    }
    pages.set(id, page)
    return page
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    refuseStrangers(request)
    const path = request.url!.split('?')[0]!
    if (path.startsWith('/api/')) requireToken(request, token)
    if (request.method === 'POST' && path === HTTP.events) return streamEvents(pageOf(request), response)
    if (request.method === 'POST' && path.startsWith(HTTP.call)) {
      const method = path.slice(HTTP.call.length)
      const args = decodeArguments(await readBody(request, method))
      const reply = await dispatch({ ...pageOf(request).service.handlers, ...folders }, method, args)
      return response.writeHead(200, API_HEADERS).end(encode(reply, { ignoreUndefined: true }))
    }
    if (path === '/favicon.ico') return response.writeHead(204).end()
    const file = ['GET', 'HEAD'].includes(request.method!) && (await serveBundle(bundleFolder, path))
    if (!file) throw new Refusal(404, 'There is nothing at this address.')
    return response.writeHead(200, file.headers).end(file.bytes)
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error: unknown) => refuse(response, error))
  })
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error: unknown) => {
    const cause = errorCode(error) === 'EADDRINUSE' ? 'is in use' : "can't be used"
    throw new InputError(`Port ${port} ${cause}. Choose another, or leave out --port.`)
  })

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/#${token}`,
    async close() {
      server.close().closeAllConnections()
      await Promise.all(Array.from(pages.values(), ({ service }) => service.release()))
    },
  }
}
