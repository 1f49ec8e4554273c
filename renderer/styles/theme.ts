import { z } from 'zod'
import { create } from 'zustand'
import { remember } from '../bridge/remember'

export const THEME_CHOICES = ['system', 'dark', 'light'] as const
type ThemeChoice = (typeof THEME_CHOICES)[number]

/** `shown` changes once the tokens have, so a subscriber may read them at once. */
export const useTheme = create<{ choice: ThemeChoice; shown: 'dark' | 'light' }>(() => ({
  choice: 'system',
  shown: 'dark',
}))

export function startTheme(): void {
  remember(useTheme, { name: 'theme', fields: { choice: z.enum(THEME_CHOICES) } })
  const prefersLight = matchMedia('(prefers-color-scheme: light)')
  const apply = (): void => {
    const { choice, shown } = useTheme.getState()
    const wanted = choice === 'system' ? (prefersLight.matches ? 'light' : 'dark') : choice
    document.documentElement.dataset.theme = wanted
    if (wanted !== shown) useTheme.setState({ shown: wanted })
  }
  prefersLight.addEventListener('change', apply)
  useTheme.subscribe(apply)
  apply()
}
