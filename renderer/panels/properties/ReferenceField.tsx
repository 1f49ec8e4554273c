import { useState, type ReactNode } from 'react'
import { describeObject, objectsById } from '../../../shared/edit/objects/findObjects'
import { useLevel } from '../../state/documents'
import fields from '../../widgets/fields.module.css'
import { Popover } from '../../widgets/Popover'
import { ObjectList } from './ObjectList'

interface ReferenceFieldProps {
  readonly label: string
  /** 0 for none. */
  readonly id: number
  readonly onChange: (id: number) => void
}

export function ReferenceField({ label, id, onChange }: ReferenceFieldProps): ReactNode {
  const object = useLevel((level) => (id ? objectsById(level).get(id)?.object : undefined))
  const [open, setOpen] = useState(false)

  function choose(chosen: number): void {
    setOpen(false)
    onChange(chosen)
  }

  return (
    <Popover
      label={`Choose ${label}`}
      open={open}
      onOpenChange={setOpen}
      trigger={
        <button type="button" className={fields.box} aria-label={label}>
          <span className={fields.selectValue}>
            {object ? describeObject(object) : id ? `Missing #${id}` : 'None'}
          </span>
        </button>
      }
    >
      <ObjectList onChoose={choose} actions={[{ label: 'None', run: () => choose(0) }]} />
    </Popover>
  )
}
