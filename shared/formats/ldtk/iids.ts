/**
 * LDtk names things by UUIDs, and Belfry its objects by numbers. Each is worked out from the other, so that they
 * still agree after a save, and a copy of an object or a level never shares the original's.
 */
import { Fingerprint } from '../tiled/Fingerprint'

const READ_IDS = 999_999

function hexOf(...parts: readonly unknown[]): string {
  return Fingerprint.of(parts)
    .split('-')
    .map((half) => parseInt(half, 36).toString(16).padStart(8, '0'))
    .join('')
}

function asUuid(hex: string): string {
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12})$/, '$1-$2-4$3-8$4-$5')
}

export const isUuid = (text: string): boolean => /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text)

/** The same parts always give the same one. */
export const iidFor = (...parts: readonly unknown[]): string => asUuid(hexOf(1, parts) + hexOf(2, parts))

/** For a layer that was made in Belfry, so that a later save knows it under any name. */
export const iidOfLayer = (levelIid: string, id: number): string => iidFor(levelIid, 'layer', id)

/** For an object that was made in Belfry. It starts with the object's id. */
export function iidOfObject(levelIid: string, id: number): string {
  return id.toString(16).padStart(8, '0') + iidFor(levelIid, id).slice(8)
}

/** The id that an entity has unless another in its level came to it first. */
export function usualObjectId(levelIid: string, iid: string): number {
  const stated = parseInt(iid.slice(0, 8), 16)
  if (stated > 0 && iid === iidOfObject(levelIid, stated)) return stated
  return 1 + (parseInt(hexOf(iid).slice(8), 16) % READ_IDS)
}
