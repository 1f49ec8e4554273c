import type { Format } from '../format'

export const TILED_FORMATS: readonly Format[] = []
