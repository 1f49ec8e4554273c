import { LocateFixed } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { playEffectsState } from '../../editor/playEffects'
import { useActiveDocument, useEditor, useEditorState } from '../../editor/useEditor'
import type { ReferenceFieldProps } from '../../properties/ValueField'
import { isDialogOpen } from '../../widgets/dialogs'
import { IconButton } from '../../widgets/IconButton'
import { Popover } from '../../widgets/Popover'
import { canFollow, goToTarget, useTargetName, type Target } from '../references'
import { pickObject } from '../tools/pickObject'
import { ObjectList } from './ObjectList'
import fields from '../../widgets/fields.module.css'

export function ReferenceField({ label, value, onChange }: ReferenceFieldProps): ReactNode {
  const editor = useEditor()
  const named = useTargetName(value)
  const isInProject = useActiveDocument(({ levelId }) => levelId !== undefined)
  const [open, setOpen] = useState(false)

  function choose(chosen: Target): void {
    const { level: _old, ...local } = value
    setOpen(false)
    onChange({ ...local, ...chosen })
  }

  function pick(): void {
    const { selectedObjects, target } = editor.document
    setOpen(false)
    pickObject(editor, label, (picked) => {
      const now = editor.document
      if (now.selectedObjects === selectedObjects && now.target === target) choose({ value: picked })
    })
  }

  const reachesLevel = !useEditorState(playEffectsState, (stage) => stage.playing) && !isDialogOpen()
  const actions = [
    ...(reachesLevel ? [{ label: 'Pick on the level…', run: pick }] : []),
    { label: 'None', run: () => choose({ value: 0 }) },
  ]
  return (
    <>
      <Popover
        label={`Choose ${label}`}
        open={open}
        onOpenChange={setOpen}
        trigger={
          <button type="button" className={fields.box} aria-label={label}>
            <span className={fields.selectValue} title={named.name} data-broken={named.isBroken || undefined}>
              {named.name}
            </span>
          </button>
        }
      >
        <ObjectList
          onChoose={choose}
          actions={actions}
          accepts={({ target }) => isInProject || target.level === undefined}
        />
      </Popover>
      {canFollow(editor, value, named) && reachesLevel && (
        <IconButton
          small
          label={`Go to ${named.name}`}
          icon={LocateFixed}
          onClick={() => void goToTarget(editor, value)}
        />
      )}
    </>
  )
}
