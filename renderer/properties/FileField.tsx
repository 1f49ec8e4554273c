import { FolderOpen } from 'lucide-react'
import { dirname, isAbsolute } from 'pathe'
import type { ReactNode } from 'react'
import { absoluteToStored, isUrl, storedToAbsolute } from '../../shared/formats/assets/storedPaths'
import { chooseFilesToOpen } from '../bridge/chooseFiles'
import { useActiveDocument } from '../editor/useEditor'
import { IconButton } from '../widgets/IconButton'
import { notify } from '../widgets/notify'
import { reportError } from '../widgets/reportError'
import { TextField } from '../widgets/TextField'

interface FileFieldProps {
  readonly label: string
  /** Absolute, or empty. */
  readonly path: string
  readonly onChange: (path: string) => void
}

/** Shows a path as the level's file will hold it: relative to the level. */
export function FileField({ label, path, onChange }: FileFieldProps): ReactNode {
  const levelPath = useActiveDocument(({ file }) => file?.path)
  const folder = levelPath && dirname(levelPath)
  const shown = levelPath ? absoluteToStored(path, levelPath) : path

  function commit(typed: string): void {
    const text = typed.trim()
    const isRelative = text !== '' && !isUrl(text) && !isAbsolute(text)
    if (levelPath || !isRelative) onChange(storedToAbsolute(text, levelPath ?? ''))
    else notify('A relative path counts from the level’s file. Save the level first, or choose the file.')
  }

  async function choose(): Promise<void> {
    const filters = [{ name: 'All files', extensions: ['*'] }]
    const [chosen] = await chooseFilesToOpen({ title: `Choose a file for ${label}`, filters, folder })
    if (chosen) onChange(chosen)
  }

  return (
    <>
      <TextField label={label} title={path} placeholder="None" value={shown} onCommit={commit} />
      <IconButton
        small
        label={`Choose a file for ${label}`}
        icon={FolderOpen}
        onClick={() => void choose().catch(reportError)}
      />
    </>
  )
}
