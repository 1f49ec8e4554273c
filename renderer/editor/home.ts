import { create } from 'zustand'

export const useHome = create(() => ({ shown: false }))

export function leaveHome(): void {
  useHome.setState({ shown: false })
}

export function toggleHome(): void {
  useHome.setState(({ shown }) => ({ shown: !shown }))
}
