import { Lightbulb } from 'lucide-react'
import { useEffect, useRef, type ReactNode } from 'react'
import type { Hint } from '../../shared/edit/playable/roleWords'
import type { PlayMode } from '../../shared/level/level'
import { ROLE_TABLE, type Role } from '../../shared/level/role'
import { roleOptions } from '../tiles/roleOptions'
import { IconButton } from '../widgets/IconButton'
import { Select } from '../widgets/Select'
import styles from './playable.module.css'

interface PartRowProps {
  readonly name: string
  /** What the role is for, in the name of its field. */
  readonly kind: string
  readonly detail: string
  readonly picture: ReactNode
  readonly mode: PlayMode
  /** `null` where its tiles differ. */
  readonly role: Role | undefined | null
  /** What having no role is called, where it may have none. */
  readonly noRole?: string
  /** The only role that it can take. */
  readonly only?: Role
  readonly hint: Hint | undefined
  /** It was pointed at in the preview. */
  readonly isPicked: boolean
  readonly onRole: (role: Role | undefined) => void
  readonly onHover: (isOver: boolean) => void
  readonly children?: ReactNode
}

/** A layer, a group of tiles or a class of objects, with its role and why that was suggested. */
export function PartRow(props: PartRowProps): ReactNode {
  const { name, kind, detail, picture, mode, role, noRole, only, hint, isPicked, onRole, onHover, children } =
    props
  const row = useRef<HTMLLIElement>(null)
  useEffect(() => {
    if (isPicked) row.current!.scrollIntoView({ block: 'nearest' })
  }, [isPicked])
  return (
    <li
      ref={row}
      className={styles.part}
      data-picked={isPicked || undefined}
      onPointerEnter={() => onHover(true)}
      onPointerLeave={() => onHover(false)}
    >
      <div className={styles.line}>
        {picture}
        <div className={styles.words}>
          <b>{name}</b>
          <span>{hint && hint.role === role ? `${detail} · ${hint.reason}` : detail}</span>
        </div>
        {hint && hint.role !== role && (
          <IconButton
            small
            label={`Suggested: ${ROLE_TABLE[hint.role].title}. ${hint.reason}`}
            icon={Lightbulb}
            onClick={() => onRole(hint.role)}
          />
        )}
        <Select
          label={`Role of the ${kind} ${name}`}
          width={144}
          value={role}
          placeholder="Varies"
          options={[
            ...(noRole ? [{ value: undefined, label: noRole }] : []),
            ...roleOptions(mode, role ?? undefined).filter(({ value }) => value === (only ?? value)),
          ]}
          onChange={(chosen) => onRole(chosen ?? undefined)}
        />
      </div>
      {children}
    </li>
  )
}
