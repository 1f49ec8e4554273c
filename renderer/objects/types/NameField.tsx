import { Trash2 } from 'lucide-react'
import { useEffect, useRef, type ReactNode } from 'react'
import { Field } from '../../widgets/Field'
import { IconButton } from '../../widgets/IconButton'
import { TextField } from '../../widgets/TextField'

interface NameFieldProps {
  readonly kind: 'type' | 'enum'
  readonly name: string
  /** It takes the focus. */
  readonly isNew?: boolean
  readonly onRename: (name: string) => void
  readonly onDelete: () => void
}

export function NameField({ kind, name, isNew, onRename, onDelete }: NameFieldProps): ReactNode {
  const input = useRef<HTMLInputElement>(null)
  useEffect(() => {
    if (!isNew) return
    input.current!.focus()
    input.current!.select()
  }, [isNew])
  return (
    <Field label="Name">
      <TextField ref={input} label={`Name of the ${kind}`} value={name} onCommit={onRename} />
      <IconButton label={`Delete ${kind}`} icon={Trash2} onClick={onDelete} />
    </Field>
  )
}
