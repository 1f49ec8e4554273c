import { once } from 'node:events'
import { request } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { decode, decodeMultiStream, encode } from '@msgpack/msgpack'
import { onTestFinished } from 'vitest'
import { HTTP } from '../../../shared/bridge/transport'
import { temporaryFolder } from '../../testing/temporaryFolder'
import { startServer } from '../startServer'

/** A server on loopback whose one root is the folder `root`. */
export async function runServer(files = {}) {
  const at = temporaryFolder({
    'bundle/index.html': '<p>',
    'root/a.txt': '#',
    'secret.txt': 'secret',
    ...files,
  })
  const options = {
    port: 0,
    roots: [at('root')],
    startFile: null,
    bundleFolder: at('bundle'),
    dataFolder: at('data'),
  }
  const server = await startServer(options)
  onTestFinished(() => server.close())
  const { port, hash, origin } = new URL(server.url)

  /** A header given as `null` is left out. */
  function begin(method, path, given = {}) {
    const all = { origin, [HTTP.tokenHeader]: hash.slice(1), [HTTP.pageHeader]: 'first', ...given }
    const headers = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== null))
    return request({ host: '127.0.0.1', port, method, path, headers, agent: false }).on('error', () => {})
  }

  async function send(method, path, headers = {}, body?) {
    const [response] = await once(begin(method, path, headers).end(body), 'response')
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) }
  }

  async function call(method, args = {}, page = 'first') {
    const reply = decode(
      (await send('POST', HTTP.call + method, { [HTTP.pageHeader]: page }, encode(args))).body,
    )
    if (!reply.ok) throw new Error(reply.message)
    return reply.value
  }

  async function openTab(page = 'first') {
    const [response] = await once(begin('POST', HTTP.events, { [HTTP.pageHeader]: page }).end(), 'response')
    const events = decodeMultiStream(response)
    await events.next()
    return { nextEvent: async () => (await events.next()).value, close: () => response.destroy() }
  }

  return { at, port, options, begin, send, call, openTab }
}
