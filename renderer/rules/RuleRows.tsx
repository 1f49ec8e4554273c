import { ChevronDown, ChevronRight, FlipHorizontal2, FlipVertical2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { groupCounts } from '../../shared/edit/rules/countingRules'
import { formatCount } from '../../shared/level/limits'
import type { Rule, RuleGroup } from '../../shared/level/rules'
import type { Editor } from '../editor/Editor'
import { useEditor } from '../editor/useEditor'
import { Checkbox } from '../widgets/Checkbox'
import { IconButton } from '../widgets/IconButton'
import { Pattern } from './Pattern'
import { editDressing, editGroup, editRule } from './ruleActions'
import { ruleEditorState, type Editing } from './ruleEditor'
import { ChoiceThumb } from './RuleTiles'
import list from '../widgets/rowList.module.css'
import styles from './rules.module.css'

const MOST_THUMBS = 3

export interface Row {
  readonly id: number
  readonly group: RuleGroup
  readonly rule?: Rule
}

export function titleOfRow({ group, rule }: Omit<Row, 'id'>): string {
  const name = group.name || 'Unnamed'
  return rule ? `${name}, rule ${group.rules.indexOf(rule) + 1}` : name
}

function isOn({ layer }: Editing, { group, rule }: Row): boolean {
  return rule?.active ?? (group.optional ? layer.rules.optionalGroups.includes(group.id) : group.active)
}

/** An optional group is switched for this layer alone. */
export function switchRow(editor: Editor, editing: Editing, row: Row): void {
  const active = !isOn(editing, row)
  const label = active ? 'Switch rules on' : 'Switch rules off'
  const others = editing.layer.rules.optionalGroups.filter((id) => id !== row.id)
  if (row.rule) editRule(editor, row.id, label, { active })
  else if (!row.group.optional) editGroup(editor, row.id, label, { active })
  else editDressing(editor, label, { optionalGroups: active ? [...others, row.id] : others })
}

export function setFolded(editor: Editor, id: number, isFolded: boolean): void {
  const others = [...editor.get(ruleEditorState).folded].filter((each) => each !== id)
  editor.set(ruleEditorState, { folded: new Set(isFolded ? [...others, id] : others) })
}

function RuleSummary({ editing, rule }: { readonly editing: Editing; readonly rule: Rule }): ReactNode {
  const { choices, chance, stamp } = rule
  const notes = [
    choices.length === 0 && 'No tiles',
    choices.length > MOST_THUMBS && `+${choices.length - MOST_THUMBS}`,
    chance < 1 && `${Math.round(chance * 100)}%`,
    rule.noise && 'patches',
  ]
  return (
    <>
      <Pattern editing={editing} rule={rule} />
      <ChevronRight size={12} className={list.note} />
      {choices.slice(0, MOST_THUMBS).map((choice, index) => (
        <ChoiceThumb key={index} level={editing.level} choice={choice} stamp={stamp} size={28} />
      ))}
      <span className={`${list.name} ${list.note}`}>{notes.filter(Boolean).join(' · ')}</span>
      {rule.flipX && <FlipVertical2 size={13} className={list.note} />}
      {rule.flipY && <FlipHorizontal2 size={13} className={list.note} />}
    </>
  )
}

export function RowContent({
  editing,
  row,
  isFolded,
}: {
  editing: Editing
  row: Row
  isFolded: boolean
}): ReactNode {
  const editor = useEditor()
  const { group, rule } = row
  const counts = groupCounts(editing.level, editing.layer, group) && rule?.active !== false
  const notes = [group.optional && 'optional', ...group.biomes, formatCount(group.rules.length)]
  return (
    <>
      {!rule && (
        <IconButton
          small
          tabIndex={-1}
          label={isFolded ? 'Unfold group' : 'Fold group'}
          icon={isFolded ? ChevronRight : ChevronDown}
          onClick={() => setFolded(editor, group.id, !isFolded)}
        />
      )}
      <span className={styles.summary} data-off={!counts || undefined}>
        {rule ? (
          <RuleSummary editing={editing} rule={rule} />
        ) : (
          <>
            <strong className={list.name}>{titleOfRow(row)}</strong>
            <span className={list.note}>{notes.filter(Boolean).join(' · ')}</span>
          </>
        )}
      </span>
      <Checkbox
        hideLabel
        label={`Use ${titleOfRow(row)}`}
        checked={isOn(editing, row)}
        onChange={() => switchRow(editor, editing, row)}
      />
    </>
  )
}
