import { decode, decodeMultiStream, encode } from '@msgpack/msgpack'
import { HTTP, type Reply, type ShellEvent, type Transport } from '../../shared/bridge/transport'

const RETRY_MS = 1000

export const SERVER_AWAY = "Belfry's server isn't answering. Keep this tab open: your work is still in it."

const failure = (message: string): Reply => ({ ok: false, message, isInputError: true })

export function createHttpTransport(): Transport {
  const page = crypto.randomUUID()
  const post = (url: string, body?: Uint8Array): Promise<Response> =>
    fetch(url, {
      method: 'POST',
      // Read each time, so that the address of a restarted server can be pasted into the same tab.
      headers: { [HTTP.tokenHeader]: location.hash.slice(1), [HTTP.pageHeader]: page },
      // A Blob is streamed by the browser, where a large array would be copied whole.
      body: body && new Blob([body as Uint8Array<ArrayBuffer>]),
    })

  async function receiveEvents(listener: (event: ShellEvent) => void): Promise<void> {
    const response = await post(HTTP.events)
    if (!response.ok || !response.body) return
    for await (const event of decodeMultiStream(response.body)) listener(event as ShellEvent)
  }

  return {
    async call(method, args) {
      try {
        const response = await post(HTTP.call + method, encode(args, { ignoreUndefined: true }))
        if (!response.ok) return failure(await response.text())
        return decode(await response.arrayBuffer()) as Reply
      } catch {
        return failure(SERVER_AWAY)
      }
    },
    listen(listener) {
      const stayConnected = (): void =>
        void receiveEvents(listener)
          .catch(() => {})
          .then(() => {
            listener({ type: 'connection', connected: false })
            setTimeout(stayConnected, RETRY_MS)
          })
      stayConnected()
    },
    droppedPath: () => Promise.resolve(null),
  }
}
