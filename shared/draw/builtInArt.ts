export function bytesOfDataUrl(dataUrl: string): Uint8Array {
  return Uint8Array.from(atob(dataUrl.slice(dataUrl.indexOf(',') + 1)), (char) => char.charCodeAt(0))
}

/** The PNG file of the built-in tileset. */
export async function builtInSheetBytes(): Promise<Uint8Array> {
  return bytesOfDataUrl((await import('../../resources/belfry-tiles.png?inline')).default)
}

/** The PNG file that holds `AVATAR_FRAMES`. */
export async function avatarSheetBytes(): Promise<Uint8Array> {
  return bytesOfDataUrl((await import('../../resources/belfry-avatar.png?inline')).default)
}
