import { ArrowUp, ChevronRight, FolderPlus } from 'lucide-react'
import { basename, dirname, join, relative } from 'pathe'
import { Fragment, useState, type ReactNode } from 'react'
import type { Folder } from '../../../shared/bridge/results'
import { Button } from '../../widgets/Button'
import { Dialog } from '../../widgets/Dialog'
import type { DialogProps } from '../../widgets/dialogs'
import { IconButton } from '../../widgets/IconButton'
import { Select } from '../../widgets/Select'
import { SubmitButtons } from '../../widgets/SubmitButtons'
import { TextField } from '../../widgets/TextField'
import { session } from '../bridge'
import styles from './FilePicker.module.css'

interface FolderBarProps {
  readonly folder: Folder
  readonly onVisit: (path: string) => void
  readonly onNewFolder?: () => void
}

const nameOf = (path: string): string => basename(path) || path

/** The way from a root to the folder that is shown. */
export function FolderBar({ folder: { path, root }, onVisit, onNewFolder }: FolderBarProps): ReactNode {
  const { roots } = session()
  const places = roots.filter(
    (place) => !roots.some((outer) => place.startsWith(join(outer, '/')) && outer !== place),
  )
  const names: string[] = relative(root, path).split('/').filter(Boolean)
  const trail = [root, ...names.map((_, i) => join(root, ...names.slice(0, i + 1)))]
  return (
    <div className={styles.row}>
      <IconButton
        label="Up one folder"
        icon={ArrowUp}
        disabled={path === root}
        onClick={() => onVisit(dirname(path))}
      />
      <nav className={styles.trail} aria-label="Folder">
        {trail.map((step, i) => (
          <Fragment key={step}>
            {i > 0 && <ChevronRight size={12} />}
            <Button variant="quiet" title={step} aria-current={step === path} onClick={() => onVisit(step)}>
              <span>{nameOf(step)}</span>
            </Button>
          </Fragment>
        ))}
      </nav>
      {places.length > 1 && (
        <Select
          label="Place"
          width={140}
          value={root}
          options={places.map((place) => ({ value: place, label: nameOf(place) }))}
          onChange={onVisit}
        />
      )}
      {onNewFolder && <IconButton label="New folder" icon={FolderPlus} onClick={onNewFolder} />}
    </div>
  )
}

export function NewFolderDialog({ close }: DialogProps<string>): ReactNode {
  const [name, setName] = useState('New folder')
  return (
    <Dialog
      title="New folder"
      width={340}
      onSubmit={() => close(name.trim())}
      footer={<SubmitButtons>Create</SubmitButtons>}
    >
      <TextField label="Folder name" value={name} onCommit={setName} data-autofocus />
    </Dialog>
  )
}
