import { ArrowDown, ArrowUp, Copy, FolderPlus, LayoutGrid, Plus, Trash2 } from 'lucide-react'
import { addGroup, duplicateInSet, moveByOne, removeFromSet } from '../../shared/edit/ruleMaking/arrangeRules'
import { RULE_TEMPLATES } from '../../shared/edit/ruleMaking/ruleTemplates'
import type { Editor } from '../editor/Editor'
import type { MenuEntry, MenuItem } from '../widgets/MenuItems'
import { lookOf, penOf } from './conditionLooks'
import { addRule, editSet } from './ruleActions'
import { editingOf, ruleEditorState, showPage } from './ruleEditor'

async function newGroup(editor: Editor): Promise<void> {
  await editSet(editor, 'Add group of rules', (set) => addGroup(set, 'New group'))
  showPage(editor, editingOf(editor)!.set.nextId - 1)
}

/** The usual patterns, about the value or role in hand. */
export function newRuleItems(editor: Editor): MenuItem[] {
  const editing = editingOf(editor)!
  const { pen, cursor } = editor.get(ruleEditorState)
  const subject = penOf(editing, pen?.kind === 'height' ? null : pen)
  return RULE_TEMPLATES.map(({ title, draft }) => ({
    label: title(lookOf(editing, subject).name),
    icon: Plus,
    onSelect: () => void addRule(editor, { outside: 0, ...draft(subject, editing.level) }, cursor),
  }))
}

export function addItems(editor: Editor): MenuEntry[] {
  return [
    ...newRuleItems(editor),
    'separator',
    { label: 'Edges and corners from a sheet…', icon: LayoutGrid, onSelect: () => showPage(editor, 'sheet') },
    ...editor.commands.items('rules.learn'),
    'separator',
    { label: 'New group', icon: FolderPlus, onSelect: () => void newGroup(editor) },
  ]
}

/** For the rule or the group with this id. */
export function arrangeItems(editor: Editor, id: number): MenuItem[] {
  const edit = (label: string, change: Parameters<typeof editSet>[2]) => () =>
    void editSet(editor, label, change)
  return [
    {
      label: 'Try earlier',
      icon: ArrowUp,
      shortcut: 'Alt+ArrowUp',
      onSelect: edit('Move rules', (set) => moveByOne(set, id, -1)),
    },
    {
      label: 'Try later',
      icon: ArrowDown,
      shortcut: 'Alt+ArrowDown',
      onSelect: edit('Move rules', (set) => moveByOne(set, id, 1)),
    },
    { label: 'Duplicate', icon: Copy, onSelect: edit('Duplicate rules', (set) => duplicateInSet(set, id)) },
    {
      label: 'Delete',
      icon: Trash2,
      shortcut: 'Delete',
      onSelect: edit('Delete rules', (set) => removeFromSet(set, id)),
    },
  ]
}
