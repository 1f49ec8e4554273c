import { Toolbar } from 'radix-ui'
import type { ReactNode } from 'react'
import { ROLE_TABLE, ROLES, type Role } from '../../../shared/level/role'
import { BADGE_INK, ROLE_BADGES } from '../../tiles/roleBadges'
import { Tooltip } from '../../widgets/Tooltip'
import styles from './tileset.module.css'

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
        const { title, meaning } = ROLE_TABLE[role]
        const { sign, color } = ROLE_BADGES[role]
        return (
          <Tooltip key={role} label={meaning}>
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
