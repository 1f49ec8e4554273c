import { MATERIALS, type MaterialName } from '../../level/builtInTiles'
import { ROLE_BIT, ROLES } from '../../level/role'

/** A format of one character a cell: each character with what it stands for, the strongest first. */
export type Legend = ReadonlyMap<string, readonly MaterialName[]>

export const ROLE_COMBINATIONS = 1 << (ROLES.length - 1)

export const bitsOfMaterials = (names: readonly MaterialName[]): number =>
  names.reduce((bits, name) => bits | ROLE_BIT[MATERIALS[name].role], 0)

/** For each set of role bits, the code of the first character whose last material is among them. */
export function characterTable(legend: Legend): Uint16Array {
  const marks = [...legend].map(([char, names]) => ({
    code: char.charCodeAt(0),
    bit: bitsOfMaterials(names.slice(-1)),
  }))
  return new Uint16Array(ROLE_COMBINATIONS).map(
    (_, bits) => marks.find(({ bit }) => bit === 0 || (bits & bit) !== 0)!.code,
  )
}

/** The legend by character code, for the loop over cells. */
export function materialTable(legend: Legend): (readonly MaterialName[] | undefined)[] {
  return Array.from({ length: 128 }, (_, code) => legend.get(String.fromCharCode(code)))
}
