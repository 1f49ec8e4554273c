import { app, protocol } from 'electron'
import { serveBundle } from '../service/serveBundle'

export const SCHEME = 'app'
const BUNDLE = 'bundle'

/** `electron-vite dev` serves the page itself. */
export function pageUrl(): string {
  return (!app.isPackaged && process.env.ELECTRON_RENDERER_URL) || `${SCHEME}://${BUNDLE}/`
}

/** Not by `origin`, which Node gives as "null" for both `app:` and `file:`. */
export function isOwnPage(url: string | undefined): boolean {
  if (!url || !URL.canParse(url)) return false
  const [given, own] = [new URL(url), new URL(pageUrl())]
  return given.protocol === own.protocol && given.host === own.host
}

export function serveApp(bundleFolder: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const { host, pathname } = new URL(url)
    const file = host === BUNDLE && (await serveBundle(bundleFolder, pathname))
    return file ? new Response(file.bytes, { headers: file.headers }) : new Response(null, { status: 404 })
  })
}
