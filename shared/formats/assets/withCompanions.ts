import type { Companion, FormatHost } from '../format'

/** A host that reads these images, though they aren't written yet. */
export function withCompanions<Host extends FormatHost>(host: Host, companions: readonly Companion[]): Host {
  const made = new Map(companions.map(({ path, bytes }) => [path, bytes]))
  return made.size === 0
    ? host
    : { ...host, readAsset: async (path) => made.get(path) ?? host.readAsset(path) }
}
