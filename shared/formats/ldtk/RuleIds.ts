import type { LayerDef } from './schema'

type Owner = { readonly uid: number }

/**
 * The ids of a layer's rules and groups. Each is its uid, unless that is 0 or an earlier one's, which Belfry can't
 * hold. Then it is the lowest that is free, so that it doesn't move as the project grows.
 */
export class RuleIds {
  readonly #ids = new Map<Owner, number>()
  readonly #ofRules = new Map<number, number>()
  /** The file's uid for each id that differs from it. */
  readonly renumbered = new Map<number, number>()

  constructor(private readonly def: LayerDef) {
    const rules = def.autoRuleGroups.flatMap((group) => group.rules)
    // Rules go first, since their ids seed their dice.
    const owners = [...rules, ...def.autoRuleGroups]
    const uids = new Set(owners.map(({ uid }) => uid))
    const taken = new Set([0])
    let spare = 0
    for (const owner of owners) {
      if (taken.has(owner.uid)) {
        do spare++
        while (uids.has(spare))
        this.#ids.set(owner, spare)
        this.renumbered.set(spare, owner.uid)
      }
      taken.add(owner.uid)
    }
    for (const rule of rules.toReversed()) this.#ofRules.set(rule.uid, this.of(rule))
  }

  of(owner: Owner): number {
    return this.#ids.get(owner) ?? owner.uid
  }

  /** Of the first rule with the uid that a stored tile names. */
  ofRule(uid: number): number {
    return this.#ofRules.get(uid) ?? Math.max(0, uid)
  }

  /** Of all the groups that a level turns on with these uids. */
  ofGroups(uids: readonly number[]): number[] {
    return uids.flatMap((uid) => {
      const groups = this.def.autoRuleGroups.filter((group) => group.uid === uid)
      return groups.length > 0 ? groups.map((group) => this.of(group)) : uid || []
    })
  }
}
