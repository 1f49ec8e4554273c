import { Bookmark, BookmarkPlus, Trash2 } from 'lucide-react'
import { useMemo, useState, type ReactNode } from 'react'
import { levelToStamp } from '../../../shared/edit/paint/savedStamps'
import type { SavedStamp } from '../../../shared/project/project'
import { projectState } from '../../editor/project/projectDocument'
import { useEditor, useEditorState } from '../../editor/useEditor'
import { Button } from '../../widgets/Button'
import { IconButton } from '../../widgets/IconButton'
import { Popover } from '../../widgets/Popover'
import { TextField } from '../../widgets/TextField'
import { StampPicture } from '../options/StampPicture'
import { canSaveStamp, removeStamp, renameStamp, saveStamp, takeStamp } from './stampActions'
import styles from './SavedStamps.module.css'

function StampRow({ saved, onTake }: { readonly saved: SavedStamp; readonly onTake: () => void }): ReactNode {
  const editor = useEditor()
  const { id, level } = saved
  const stamp = useMemo(() => levelToStamp(level), [level])
  return (
    <li className={styles.row}>
      <button
        type="button"
        className={styles.picture}
        aria-label={`Paint with ${level.name}`}
        title={`Paint with ${level.name}`}
        onClick={onTake}
      >
        <StampPicture stamp={stamp} size={48} />
      </button>
      <TextField
        label="Stamp name"
        value={level.name}
        suffix={`${level.width} × ${level.height}`}
        onCommit={(name) => name.trim() && void renameStamp(editor, id, name.trim())}
      />
      <IconButton
        small
        label={`Remove ${level.name}`}
        icon={Trash2}
        onClick={() => void removeStamp(editor, saved)}
      />
    </li>
  )
}

/** The project's stamps. Without a project there is nowhere to keep any. */
export function SavedStamps(): ReactNode {
  const editor = useEditor()
  const stamps = useEditorState(projectState, ({ document }) => document?.project.stamps)
  const [open, setOpen] = useState(false)
  if (!stamps) return null

  function take(saved: SavedStamp): void {
    setOpen(false)
    takeStamp(editor, saved)
  }

  return (
    <Popover
      help="editing#stamps"
      label="Saved stamps"
      width={300}
      open={open}
      onOpenChange={setOpen}
      trigger={<IconButton label="Saved stamps" icon={Bookmark} />}
    >
      <Button icon={BookmarkPlus} disabled={!canSaveStamp(editor)} onClick={() => void saveStamp(editor)}>
        Save the stamp in hand
      </Button>
      {stamps.length === 0 ? (
        <p className={styles.note}>
          Right-drag on the level to take a stamp. Saved ones serve every level of the project.
        </p>
      ) : (
        <ul className={styles.list}>
          {stamps.map((saved) => (
            <StampRow key={saved.id} saved={saved} onTake={() => take(saved)} />
          ))}
        </ul>
      )}
    </Popover>
  )
}
