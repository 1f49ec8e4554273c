import { countOf, listOf } from '../../phrases'

/** Gathers what LDtk can't hold, into a phrase for each kind. */
export class Losses {
  readonly #names = new Map<string, Set<string>>()
  readonly #counts = new Map<string, { many: string; count: number }>()

  /** `%` in the phrase stands for the names. */
  name(phrase: string, name: string): void {
    this.#names.set(phrase, (this.#names.get(phrase) ?? new Set<string>()).add(`“${name}”`))
  }

  count(one: string, many: string): void {
    this.#counts.set(one, { many, count: (this.#counts.get(one)?.count ?? 0) + 1 })
  }

  list(): string[] {
    return [
      ...[...this.#names].map(([phrase, names]) => phrase.replace('%', () => listOf([...names]))),
      ...[...this.#counts].map(([one, { many, count }]) => countOf(count, one, many)),
    ]
  }
}
