/** What the page keeps between visits. A sandboxed frame may have no storage, and then it lasts for one. */
const PREFIX = 'belfry:'
const thisVisit = new Map<string, string>()

export function recall(key: string): string | undefined {
  try {
    return thisVisit.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined
  } catch {
    return undefined
  }
}

export function remember(key: string, value: string): void {
  thisVisit.set(key, value)
  try {
    localStorage.setItem(PREFIX + key, value)
  } catch {
    // It is kept for this visit.
  }
}
