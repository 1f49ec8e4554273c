import { sameJson } from '../../../plainValues'

/** LDtk's names are those of a programming language. */
export function identifierOf(name: string): string {
  const plain = name.trim().normalize('NFKD').replaceAll(/\p{M}/gu, '').replaceAll(/\W+/g, '_')
  return /^[a-z_]/i.test(plain) ? plain : `_${plain}`
}

/** An identifier for each name, and no two alike. A name that the file has already stays as it is. */
export function identifiersOf(
  names: readonly string[],
  stored: readonly { identifier: string }[] = [],
): string[] {
  const known = new Set(stored.map(({ identifier }) => identifier))
  const usual = names.map((name) => (known.has(name) ? name : identifierOf(name)))
  const taken = new Set(usual)
  return usual.map((identifier, i) => {
    if (usual.indexOf(identifier) === i) return identifier
    let number = 2
    while (taken.has(`${identifier}_${number}`)) number++
    taken.add(`${identifier}_${number}`)
    return `${identifier}_${number}`
  })
}

/** The stored thing that each name stands for: its namesake, or else the one in its place, which was renamed. */
export function counterparts<T>(
  names: readonly string[],
  stored: readonly T[],
  nameOf: (item: T) => string,
): (T | undefined)[] {
  return names.map((name, i) => {
    const inPlace = stored[i]
    const wasRenamed =
      inPlace !== undefined && names.length === stored.length && !names.includes(nameOf(inPlace))
    return stored.find((item) => nameOf(item) === name) ?? (wasRenamed ? inPlace : undefined)
  })
}

/** Levels hold copies of what LDtk defines once. The first copy that was edited counts, or else the template's. */
export function agreed<T>(copies: readonly T[], valueOf: (copy: T) => unknown = (copy) => copy): T {
  const usual = valueOf(copies[0]!)
  return copies.find((copy) => !sameJson(valueOf(copy), usual)) ?? copies[0]!
}

/** Hands out uids that nothing has. */
export class Uids {
  readonly #taken = new Set<number>()

  constructor(public next: number) {}

  /** `false` if it was claimed before. */
  claim(uid: number): boolean {
    if (this.#taken.has(uid)) return false
    this.#taken.add(uid)
    this.next = Math.max(this.next, uid + 1)
    return true
  }

  fresh(): number {
    const uid = this.next
    this.claim(uid)
    return uid
  }
}
