import { Toolbar } from 'radix-ui'
import type { ReactNode } from 'react'
import { ROLES, type Role } from '../../../shared/level/role'
import { BADGE_INK, ROLE_BADGES } from '../../tiles/roleBadges'
import { Tooltip } from '../../widgets/Tooltip'
import styles from './tileset.module.css'

const MEANINGS: Readonly<Partial<Record<Role, string>>> = {
  floor: 'Can be walked on, as can any tile without a role',
  wall: 'Solid, raised, and casts shadows',
  water: 'Can’t be walked on unless a floor bridges it',
  ramp: 'A floor that slopes up to a higher neighbour',
  prop: 'Stands upright and blocks the way, like a tree',
  ladder: 'Can be climbed',
  coin: 'Is there to be collected',
  start: 'Where the player begins',
  exit: 'Where the player is going',
  none: 'Decoration: no part in play or shadows',
}

interface RolePickerProps {
  /** `undefined` when the tiles have none, or differ. */
  readonly role: Role | undefined
  readonly disabled: boolean
  readonly onChange: (role: Role | undefined) => void
}

/** Doubles as the key to the badges on tiles. Pressing the chosen role again clears it. */
export function RolePicker({ role: chosen, disabled, onChange }: RolePickerProps): ReactNode {
  return (
    <Toolbar.Root className={styles.roles} aria-label="Role">
      {ROLES.map((role) => {
        const { title, sign, color } = ROLE_BADGES[role]
        return (
          <Tooltip key={role} label={MEANINGS[role] ?? `A monster: the ${role}`}>
            <Toolbar.Button
              className={styles.choice}
              aria-pressed={role === chosen}
              disabled={disabled}
              onClick={() => onChange(role === chosen ? undefined : role)}
            >
              <span aria-hidden className={styles.badge} style={{ background: color, color: BADGE_INK }}>
                {sign}
              </span>
              {title}
            </Toolbar.Button>
          </Tooltip>
        )
      })}
    </Toolbar.Root>
  )
}
