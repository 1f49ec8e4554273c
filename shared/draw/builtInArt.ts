import { toUint8Array } from 'js-base64'

export function bytesOfDataUrl(dataUrl: string): Uint8Array {
  return toUint8Array(dataUrl.slice(dataUrl.indexOf(',') + 1))
}

/** The PNG file of the built-in tileset. */
export async function builtInSheetBytes(): Promise<Uint8Array> {
  return bytesOfDataUrl((await import('../../resources/belfry-tiles.png?inline')).default)
}

/** The PNG file that holds `AVATAR_FRAMES`. */
export async function avatarSheetBytes(): Promise<Uint8Array> {
  return bytesOfDataUrl((await import('../../resources/belfry-avatar.png?inline')).default)
}
