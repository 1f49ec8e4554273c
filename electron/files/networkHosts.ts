const known = new Set<string>()

const hostOf = (path: string): string | undefined => /^[\\/]{2}([^\\/]+)/.exec(path)?.[1]?.toLowerCase()

export function trustHostOf(path: string): void {
  const host = hostOf(path)
  if (host) known.add(host)
}

/**
 * True for a path on this machine, or on a file server that the user has opened a level from.
 * Windows signs in to any `//host/` that is merely looked at, so a level must not name new ones.
 */
export function isSafeToLookAt(path: string): boolean {
  const host = hostOf(path)
  return /^([\\/]|[A-Za-z]:[\\/])[^\0]*$/.test(path) && (host === undefined || known.has(host))
}
