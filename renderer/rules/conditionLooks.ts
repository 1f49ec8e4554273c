/** How the things that a pattern asks for are named and coloured. */
import { valuesRead } from '../../shared/edit/ruleMaking/subjects'
import { MAX_HEIGHT } from '../../shared/level/heights'
import { ROLE_TABLE, type Role } from '../../shared/level/role'
import type { Condition } from '../../shared/level/rules'
import { valuesOf } from '../../shared/level/values'
import { ROLE_BADGES } from '../tiles/roleBadges'
import type { Editing } from './ruleEditor'

export interface ConditionLook {
  readonly name: string
  readonly color: string
  /** Tells apart what isn't a plain value. */
  readonly sign: string
}

const NEUTRAL = '#b4b4bd'
const USUAL_ROLES: readonly Role[] = ['wall', 'floor', 'water', 'prop', 'ladder', 'hazard']

export const HIGHER: Condition = { kind: 'height', min: 1, max: MAX_HEIGHT, relative: true }

function heightLook({ min, max, relative }: Condition & { kind: 'height' }): ConditionLook {
  const sign = !relative ? 'h' : min > 0 ? '▲' : max < 0 ? '▼' : '='
  return { name: `${relative ? 'Rise' : 'Height'} ${min} to ${max}`, color: '#d9e37f', sign }
}

export function lookOf({ level, layer }: Editing, condition: Condition): ConditionLook {
  const values = valuesRead(level, layer.rules)
  switch (condition.kind) {
    case 'anything':
      return { name: 'Anything', color: NEUTRAL, sign: '✱' }
    case 'role':
      return { name: ROLE_TABLE[condition.role].title, ...ROLE_BADGES[condition.role] }
    case 'height':
      return heightLook(condition)
    case 'value': {
      const value = values?.tiles[condition.value]?.value
      return {
        name: value?.name || `Value ${condition.value}`,
        color: value?.color ?? NEUTRAL,
        sign: value ? '' : '?',
      }
    }
    case 'group': {
      const group = values?.valueGroups?.find(({ id }) => id === condition.group)
      const name = group?.name || `Group ${condition.group}`
      return { name, color: group?.color ?? NEUTRAL, sign: Array.from(name)[0]! }
    }
  }
}

/** The values and their groups, or the roles, that a layer's rules can be about. */
export function subjectsOf({ level, layer }: Editing): Condition[] {
  const values = valuesRead(level, layer.rules)
  if (!values) return USUAL_ROLES.map((role) => ({ kind: 'role', role }))
  return [
    ...valuesOf(values).map(({ id }): Condition => ({ kind: 'value', value: id })),
    ...(values.valueGroups ?? []).map(({ id }): Condition => ({ kind: 'group', group: id })),
  ]
}

/** The one in hand, if it suits this layer. */
export function penOf(editing: Editing, pen: Condition | null): Condition {
  return pen ?? subjectsOf(editing)[0] ?? { kind: 'anything' }
}
