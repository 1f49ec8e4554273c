import { LocateFixed } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { describeObject, objectsById } from '../../../shared/edit/objects/findObjects'
import { playEffectsState } from '../../editor/playEffects'
import { useEditor, useEditorState, useLevel } from '../../editor/useEditor'
import type { ReferenceFieldProps } from '../../properties/ValueField'
import { isDialogOpen } from '../../widgets/dialogs'
import { IconButton } from '../../widgets/IconButton'
import { Popover } from '../../widgets/Popover'
import { goToObject } from '../objectActions'
import { pickObject } from '../tools/pickObject'
import { ObjectList } from './ObjectList'
import fields from '../../widgets/fields.module.css'

export function ReferenceField({ label, id, onChange }: ReferenceFieldProps): ReactNode {
  const editor = useEditor()
  const object = useLevel((level) => (id ? objectsById(level).get(id)?.object : undefined))
  const [open, setOpen] = useState(false)

  function choose(chosen: number): void {
    setOpen(false)
    onChange(chosen)
  }

  function pick(): void {
    const { selectedObjects, target } = editor.document
    setOpen(false)
    pickObject(editor, label, (picked) => {
      const now = editor.document
      if (now.selectedObjects === selectedObjects && now.target === target) onChange(picked)
    })
  }

  const reachesLevel = !useEditorState(playEffectsState, (stage) => stage.playing) && !isDialogOpen()
  const actions = [
    ...(reachesLevel ? [{ label: 'Pick on the level…', run: pick }] : []),
    { label: 'None', run: () => choose(0) },
  ]
  return (
    <>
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
        <ObjectList onChoose={choose} actions={actions} />
      </Popover>
      {object && reachesLevel && (
        <IconButton
          small
          label={`Go to ${describeObject(object)}`}
          icon={LocateFixed}
          onClick={() => goToObject(editor, id)}
        />
      )}
    </>
  )
}
