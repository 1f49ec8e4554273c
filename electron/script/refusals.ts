/** Most scripts have no type checker, so a wrong argument is refused at the call that gave it. */
import { inspect } from 'node:util'
import { InputError } from '../../shared/InputError'
import { isPlainObject } from '../../shared/plainValues'
import { VIEW_IDS } from '../../shared/views/viewId'
import type * as Api from './api'

export function refuse(what: string, wanted: string, given: unknown): never {
  throw new InputError(`${what} should be ${wanted}, not ${inspect(given, { breakLength: Infinity })}.`)
}

export const text = (what: string, given: string): string =>
  typeof given === 'string' ? given : refuse(what, 'text', given)

export const finite = (what: string, given: number): number =>
  Number.isFinite(given) ? given : refuse(what, 'a number', given)

export const length = (what: string, given: number): number =>
  finite(what, given) >= 0 ? given : refuse(what, '0 or more', given)

export const whole = (what: string, given: number): number =>
  Number.isInteger(given) ? given : refuse(what, 'a whole number', given)

export const oneOf = <T extends string>(what: string, choices: readonly T[], given: T): T =>
  choices.includes(given) ? given : refuse(what, `one of ${choices.join(', ')}`, given)

export function refuseBadBox(box: Api.Box): void {
  const { x, y, width = 1, height = 1 } = box ?? {}
  if (![x, y, width, height].every(Number.isInteger)) refuse('A cell', '{ x, y } in whole numbers', box)
}

export function isValue(value: unknown): boolean {
  if (Array.isArray(value)) return Array.from(value).every(isValue)
  if (isPlainObject(value))
    return Object.prototype.toString.call(value) === '[object Object]' && Object.values(value).every(isValue)
  return ['string', 'boolean', 'bigint'].includes(typeof value) || Number.isFinite(value)
}

export function refuseBadPicture({ view, scale, turn }: Api.PictureOptions): void {
  if (view !== undefined) oneOf('The view', VIEW_IDS, view)
  if (scale !== undefined && finite('The scale', scale) <= 0) refuse('The scale', 'above 0', scale)
  if (turn !== undefined) finite('The turn', turn)
}
