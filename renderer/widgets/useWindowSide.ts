import { useSyncExternalStore } from 'react'

function onResize(listener: () => void): () => void {
  window.addEventListener('resize', listener)
  return () => window.removeEventListener('resize', listener)
}

export function useWindowSide(side: 'innerWidth' | 'innerHeight'): number {
  return useSyncExternalStore(onResize, () => window[side])
}
