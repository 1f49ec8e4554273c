import type { Format } from '../format'

export const HTML_FORMATS: readonly Format[] = [
  {
    id: 'html',
    title: 'Playable page',
    extensions: ['html', 'htm'],
    loadWriter: async () => (await import('./writeHtml')).writeHtml,
  },
]
