import { create } from 'zustand'

export const SIDEBAR_TABS = ['properties', 'problems', 'history', 'minimap'] as const
export type SidebarTab = (typeof SIDEBAR_TABS)[number]

export const useSidebar = create<{ tab: SidebarTab }>(() => ({ tab: 'minimap' }))

export function revealTab(tab: SidebarTab): void {
  useSidebar.setState({ tab })
}
