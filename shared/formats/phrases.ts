import { formatCount } from '../level/limits'
import { isMapImage } from './assets/isMapImage'

const NAMES_SHOWN = 6

export const FOREIGN_KEYS = 'the keys that other programs added to level JSON'

/** Follows the name of an image that couldn't be measured. */
export function whyNoImage(path: string): string {
  return isMapImage(path)
    ? "is missing, or is a map that can't be read or that includes itself"
    : "is missing, or isn't a PNG, JPEG, GIF, WebP or BMP file"
}

/** Such as "1 object" or "3 objects". */
export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`
}

/** Such as "Brick, Sand and Grass". */
export function listOf(names: readonly string[]): string {
  const shown =
    names.length > NAMES_SHOWN + 1
      ? [...names.slice(0, NAMES_SHOWN), `${names.length - NAMES_SHOWN} more`]
      : names
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`
}
