import type { Format } from '../format'

export const HTML_FORMATS: readonly Format[] = []
