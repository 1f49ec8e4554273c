import type { FileFilter } from './methods'

export function matchesFilter(name: string, { extensions }: FileFilter): boolean {
  return extensions.some((extension) => extension === '*' || name.toLowerCase().endsWith(`.${extension}`))
}

/** Leaves a name that any filter accepts as it is, and gives any other the chosen filter's extension. */
export function withExtension(name: string, filters: readonly FileFilter[], chosen = filters[0]): string {
  if (!chosen?.extensions[0] || filters.some((filter) => matchesFilter(name, filter))) return name
  return `${name.replace(/\.$/, '')}.${chosen.extensions[0]}`
}
