import { useState, type ReactNode } from 'react'
import { Button } from '../../widgets/Button'
import { Dialog } from '../../widgets/Dialog'
import type { DialogProps } from '../../widgets/dialogs'
import { TextField } from '../../widgets/TextField'

export function NewFolderDialog({ close }: DialogProps<string>): ReactNode {
  const [name, setName] = useState('New folder')
  return (
    <Dialog
      title="New folder"
      width={340}
      onSubmit={() => close(name.trim())}
      footer={
        <>
          <Button onClick={() => close()}>Cancel</Button>
          <Button type="submit" variant="primary">
            Create
          </Button>
        </>
      }
    >
      <TextField label="Folder name" value={name} onCommit={setName} data-autofocus />
    </Dialog>
  )
}
