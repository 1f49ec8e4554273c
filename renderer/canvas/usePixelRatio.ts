import { useSyncExternalStore } from 'react'

function subscribe(onChange: () => void): () => void {
  // Page zoom and a move to another screen both resize the window in CSS pixels or change its resolution.
  const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`)
  query.addEventListener('change', onChange)
  window.addEventListener('resize', onChange)
  return () => {
    query.removeEventListener('change', onChange)
    window.removeEventListener('resize', onChange)
  }
}

export function usePixelRatio(): number {
  return useSyncExternalStore(subscribe, () => devicePixelRatio)
}
