import { MATERIALS, type MaterialName } from '../../level/builtInTiles'
import { ROLE_BIT } from '../../level/role'

/** A format of one character a cell: each character with what it stands for, the strongest first. */
export type Legend = ReadonlyMap<string, readonly MaterialName[]>

export const bitsOfMaterials = (names: readonly MaterialName[]): number =>
  names.reduce((bits, name) => bits | ROLE_BIT[MATERIALS[name].role], 0)

/** Gives for a cell's role bits the code of the first character whose last material is among them. */
export function characterReader(legend: Legend): (bits: number) => number {
  const marks = [...legend].map(([char, names]) => ({
    code: char.charCodeAt(0),
    bit: bitsOfMaterials(names.slice(-1)),
  }))
  return (bits) => {
    let i = 0
    while (marks[i]!.bit !== 0 && !(bits & marks[i]!.bit)) i++
    return marks[i]!.code
  }
}

/** The legend by character code, for the loop over cells. */
export function materialTable(legend: Legend): (readonly MaterialName[] | undefined)[] {
  return Array.from({ length: 128 }, (_, code) => legend.get(String.fromCharCode(code)))
}
