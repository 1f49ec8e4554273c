import type { ReactNode } from 'react'
import { canLink, canMatch, takesLinks, takesMatch } from '../../../shared/edit/objects/links'
import type { TypeProperties } from '../../../shared/edit/playable/suggestProperties'
import type { Property } from '../../../shared/level/property'
import type { Role } from '../../../shared/level/role'
import { USUAL_LINK_PROPERTY, USUAL_MATCH_PROPERTY } from '../../../shared/level/things'
import { Field } from '../../widgets/Field'
import { Select } from '../../widgets/Select'

interface RolePropertyFieldProps {
  readonly typeName: string
  readonly role: Role
  readonly chosen: TypeProperties
  /** All that the type and its objects have. */
  readonly properties: readonly Property[]
  readonly explained?: boolean
  readonly onChange: (chosen: TypeProperties) => void
}

const KINDS = {
  linkProperty: {
    label: 'Link',
    usual: USUAL_LINK_PROPERTY,
    fits: canLink,
    hint: 'The property that names what it opens, or where it leads.',
  },
  matchProperty: {
    label: 'Match',
    usual: USUAL_MATCH_PROPERTY,
    fits: canMatch,
    hint: 'A key opens the doors that have the same value here.',
  },
}

/** Says which property is a switch's or a teleport's link, or a key's or a door's match. Other roles have neither. */
export function RolePropertyField(props: RolePropertyFieldProps): ReactNode {
  const { typeName, role, chosen, properties, explained, onChange } = props
  if (!takesLinks(role) && !takesMatch(role)) return null
  const kind = takesLinks(role) ? 'linkProperty' : 'matchProperty'
  const { label, usual, fits, hint } = KINDS[kind]
  const value = chosen[kind] ?? usual
  const names = new Set([...properties.filter(fits).map(({ name }) => name), value, usual])
  return (
    <Field label={`${label} by`} hint={explained && hint}>
      <Select
        label={`${label} property of ${typeName}`}
        value={value}
        options={[...names].map((name) => ({ value: name, label: name }))}
        onChange={(name) => onChange({ [kind]: name === usual ? undefined : name })}
      />
    </Field>
  )
}
