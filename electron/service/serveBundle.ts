import { readFile } from 'node:fs/promises'
import mime from 'mime/lite'
import { absolutePath, isInside } from '../files/absolutePath'

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  // Radix positions its menus and locks scrolling with inline styles.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "connect-src 'self' data: blob:",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

export const SECURITY_HEADERS = {
  'content-security-policy': CONTENT_SECURITY_POLICY,
  'x-content-type-options': 'nosniff',
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
}

export interface BundleFile {
  readonly bytes: Uint8Array<ArrayBuffer>
  readonly headers: Record<string, string>
}

/** The file of the built renderer that a URL's path names. `null` if there is none, or it lies outside. */
export async function serveBundle(folder: string, urlPath: string): Promise<BundleFile | null> {
  try {
    const path = absolutePath(folder, `./${urlPath === '/' ? 'index.html' : decodeURIComponent(urlPath)}`)
    if (!isInside(absolutePath(folder), path)) return null
    const type = mime.getType(path) ?? 'application/octet-stream'
    return { bytes: await readFile(path), headers: { ...SECURITY_HEADERS, 'content-type': type } }
  } catch {
    return null
  }
}
