import { RE2JS, RE2JSException } from 're2js'
import type { Rect } from '../../level/geometry'
import { dirname, join } from '../../paths'
import type { Pattern } from './worldFile'

export interface MatchedMap extends Rect {
  readonly file: string
}

/** As Qt reads a number: anything else is 0. */
function numberIn(text: string | null): number {
  const number = /^\s*[+-]?\d+\s*$/.test(text ?? '') ? Number(text) : 0
  return Math.abs(number) < 2 ** 31 ? number : 0
}

/** A pattern comes from a file, so it is run by an engine that can't be made to take for ever. */
function compile(regexp: string): RE2JS | string {
  try {
    const compiled = RE2JS.compile(regexp)
    return compiled.groupCount() === 2 ? compiled : 'it needs two groups in brackets, for x and y'
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error
    return "it isn't a regular expression, or it looks ahead or back, which Belfry's can't"
  }
}

/** The maps that a pattern places among the files beside the world at `path`, or why it can't be used. */
export function matchPattern(
  pattern: Pattern,
  path: string,
  names: readonly string[],
): MatchedMap[] | string {
  const { multiplierX = 1, multiplierY = 1, offsetX = 0, offsetY = 0 } = pattern
  const { mapWidth: width = Math.abs(multiplierX), mapHeight: height = Math.abs(multiplierY) } = pattern
  if (multiplierX === 0 || multiplierY === 0) return "a multiplier can't be 0"
  if (width <= 0 || height <= 0) return "a map's width and height must be more than 0"
  const regexp = compile(pattern.regexp)
  if (typeof regexp === 'string') return regexp
  return names.flatMap((name) => {
    const matcher = regexp.matcher(name)
    if (!matcher.find()) return []
    const [x, y] = [numberIn(matcher.group(1)) * multiplierX, numberIn(matcher.group(2)) * multiplierY]
    return [{ file: join(dirname(path), name), x: x + offsetX, y: y + offsetY, width, height }]
  })
}
