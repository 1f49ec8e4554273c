import { ChevronDown, Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { changeObjects } from '../../../shared/edit/objects/changeObjects'
import { addObjectType } from '../../../shared/edit/objects/objectTypes'
import { freeName } from '../../../shared/edit/objects/propertyList'
import { withFields } from '../../../shared/edit/tilesets/withFields'
import { typeNamed } from '../../../shared/level/objectClass'
import type { Editor } from '../../editor/Editor'
import { useEditor } from '../../editor/useEditor'
import { Field } from '../../widgets/Field'
import { IconButton } from '../../widgets/IconButton'
import { Menu } from '../../widgets/Menu'
import type { MenuEntry } from '../../widgets/MenuItems'
import { TextField } from '../../widgets/TextField'
import { editSelected } from '../objectActions'
import { editObjects, selectedIds } from '../objectWork'

function setType(editor: Editor, name: string): void {
  editSelected(editor, 'Set type', (object) => withFields(object, { className: name || undefined }))
}

function defineType(editor: Editor, name: string): void {
  const done = editObjects(editor, 'Add object type', (level) =>
    changeObjects(addObjectType(level, name), selectedIds(editor), (object) =>
      withFields(object, { className: name }),
    ),
  )
  if (done) void editor.commands.run('objects.types')
}

/** Any text can be an object's class, as in Tiled. `className` is `undefined` when the objects differ. */
export function TypeField({ className }: { readonly className: string | undefined }): ReactNode {
  const editor = useEditor()
  function items(): MenuEntry[] {
    const level = editor.level
    const undefinedClass = className && !typeNamed(level, className) ? className : null
    return [
      ...['', ...level.objectTypes.map(({ name }) => name)].map((name) => ({
        label: name || 'No type',
        checked: name === className,
        onSelect: () => setType(editor, name),
      })),
      'separator',
      {
        label: undefinedClass ? `Make “${undefinedClass}” a type…` : 'New type…',
        icon: Plus,
        onSelect: () => defineType(editor, undefinedClass ?? freeName(level.objectTypes, 'Type')),
      },
    ]
  }
  return (
    <Field label="Type">
      <TextField
        label="Object type"
        value={className ?? ''}
        placeholder={className === undefined ? 'Varies' : 'None'}
        onCommit={(name) => setType(editor, name)}
      />
      <Menu items={items} trigger={<IconButton small label="Choose a type" icon={ChevronDown} />} />
    </Field>
  )
}
