import { Toolbar } from 'radix-ui'
import { useState, type ReactNode } from 'react'
import { MONSTER_ROLES, ROLE_TABLE, ROLES, type Role } from '../../../shared/level/role'
import { useLevel } from '../../editor/useEditor'
import { BADGE_INK, ROLE_BADGES } from '../../tiles/roleBadges'
import { Tooltip } from '../../widgets/Tooltip'
import styles from './tileset.module.css'

const COMMON = new Set<Role>([
  'floor',
  'wall',
  'water',
  'ramp',
  'prop',
  'ladder',
  'coin',
  'start',
  'exit',
  ...MONSTER_ROLES,
  'hazard',
  'none',
])

interface RolePickerProps {
  /** `undefined` when the tiles have none, or differ. */
  readonly role: Role | undefined
  readonly disabled: boolean
  readonly onChange: (role: Role | undefined) => void
}

/** Doubles as the key to the badges on tiles. Pressing the chosen role again clears it. */
export function RolePicker({ role: chosen, disabled, onChange }: RolePickerProps): ReactNode {
  const [showsAll, setShowsAll] = useState(false)
  const levelMode = useLevel(({ mode }) => mode)
  const isShown = (role: Role): boolean =>
    role === chosen || COMMON.has(role) || (showsAll && (ROLE_TABLE[role].mode ?? levelMode) === levelMode)
  return (
    <Toolbar.Root className={styles.roles} aria-label="Role">
      {ROLES.filter(isShown).map((role) => {
        const { title, meaning } = ROLE_TABLE[role]
        const { sign, color } = ROLE_BADGES[role]
        return (
          <Tooltip key={role} label={meaning}>
            <Toolbar.Button
              className={styles.choice}
              data-wide={title.length > 7 || undefined}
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
      <Toolbar.Button
        className={styles.choice}
        aria-expanded={showsAll}
        onClick={() => setShowsAll(!showsAll)}
      >
        {showsAll ? 'Fewer' : 'More…'}
      </Toolbar.Button>
    </Toolbar.Root>
  )
}
