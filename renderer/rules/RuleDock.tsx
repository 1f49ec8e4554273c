import {
  ArrowLeft,
  ChevronDown,
  ChevronUp,
  Ellipsis,
  LayoutGrid,
  Link,
  Plus,
  SlidersHorizontal,
  X,
} from 'lucide-react'
import type { ReactNode } from 'react'
import { placeOfRule } from '../../shared/edit/ruleMaking/arrangeRules'
import { rulesOf } from '../../shared/level/rules'
import { CommandButton } from '../editor/commands/CommandButton'
import { pointerState } from '../editor/pointer'
import { useEditor, useEditorState } from '../editor/useEditor'
import { Button } from '../widgets/Button'
import { IconButton } from '../widgets/IconButton'
import { Menu } from '../widgets/Menu'
import { Popover } from '../widgets/Popover'
import { shortcutText } from '../widgets/shortcut'
import { DressingSettings } from './DressingSettings'
import { GroupPage } from './GroupPage'
import { chooseRuleSet } from './ruleActions'
import { editRulesOf, lighting, ruleEditorState, showPage, useEditing, type Editing } from './ruleEditor'
import { RuleList } from './RuleList'
import { addItems, arrangeItems, newRuleItems } from './ruleMenus'
import { RulePage } from './RulePage'
import { titleOfRow, type Row } from './RuleRows'
import { rulesOfCell } from './rulesOfCell'
import { SheetStart } from './SheetStart'
import styles from './rules.module.css'

interface PartProps {
  readonly editing: Editing
}

function rowOf({ set }: Editing, id: number): Row | undefined {
  const place = placeOfRule(set, id)
  const group = place?.group ?? set.groups.find((each) => each.id === id)
  return group && { id, group, rule: place && group.rules[place.index] }
}

function Back(): ReactNode {
  const editor = useEditor()
  return <IconButton small label="All rules" icon={ArrowLeft} onClick={() => showPage(editor, 'list')} />
}

function FirstRules({ editing }: PartProps): ReactNode {
  const editor = useEditor()
  const others = (editing.level.ruleSets ?? []).filter(({ groups }) => groups.length > 0)
  return (
    <div className={styles.first}>
      <p>Rules choose tiles by what lies around each cell, and follow every stroke.</p>
      <Button variant="primary" icon={LayoutGrid} onClick={() => showPage(editor, 'sheet')}>
        Start from a sheet
      </Button>
      <CommandButton id="rules.learn">Learn from a sample</CommandButton>
      <Menu
        align="center"
        trigger={<Button icon={Plus}>Add one rule</Button>}
        items={() => newRuleItems(editor)}
      />
      {others.length > 0 && (
        <Menu
          align="center"
          trigger={<Button icon={Link}>Use existing rules</Button>}
          items={() =>
            others.map(({ id, name }) => ({
              label: name || 'Unnamed',
              onSelect: () => chooseRuleSet(editor, id),
            }))
          }
        />
      )}
      <p>To learn from a sample, select a patch that you have tiled by hand.</p>
    </div>
  )
}

function CellMakers({ editing }: PartProps): ReactNode {
  const hovered = useEditorState(pointerState, (pointer) => pointer.hovered)
  const makers =
    hovered &&
    rulesOfCell(editing.level, editing.layer, hovered).map(({ id }) => titleOfRow(rowOf(editing, id)!))
  const text = makers?.length
    ? `Made by ${makers.join('; ')} (${shortcutText('Alt+R')})`
    : hovered
      ? 'No rule made a tile here'
      : 'Point at a cell to see which rule made it'
  return <p className={styles.makers}>{text}</p>
}

function ListPage({ editing }: PartProps): ReactNode {
  const editor = useEditor()
  return (
    <>
      <header className={styles.header}>
        <h2 className={styles.title}>{editing.layer.name || 'Rules'}</h2>
        <Menu
          trigger={<IconButton small label="Add rules" icon={Plus} />}
          align="start"
          items={() => addItems(editor)}
        />
        <Popover
          label="Rule layer settings"
          width={300}
          trigger={<IconButton small label="Rule layer settings" icon={SlidersHorizontal} />}
        >
          <DressingSettings editing={editing} />
        </Popover>
        <CommandButton small id="rules.rerun" />
        <IconButton
          small
          label="Close the rule editor"
          shortcut="Shift+R"
          icon={X}
          onClick={() => editRulesOf(editor, undefined)}
        />
      </header>
      {editing.set.groups.length === 0 ? <FirstRules editing={editing} /> : <RuleList editing={editing} />}
      <CellMakers editing={editing} />
    </>
  )
}

function RowPage({ editing, row }: PartProps & { readonly row: Row }): ReactNode {
  const editor = useEditor()
  const { id, group, rule } = row
  const siblings = rule ? rulesOf(editing.set) : editing.set.groups
  const [before, after] = [-1, 1].map((by) => siblings[siblings.findIndex((each) => each.id === id) + by])
  return (
    <>
      <header className={styles.header}>
        <Back />
        <h2
          className={styles.title}
          {...lighting(editor, () => (rule ? [id] : group.rules.map((each) => each.id)))}
        >
          {titleOfRow(row)}
        </h2>
        <IconButton
          small
          label="Previous"
          icon={ChevronUp}
          disabled={!before}
          onClick={() => showPage(editor, before!.id)}
        />
        <IconButton
          small
          label="Next"
          icon={ChevronDown}
          disabled={!after}
          onClick={() => showPage(editor, after!.id)}
        />
        <Menu
          trigger={<IconButton small label="Arrange" icon={Ellipsis} />}
          items={() => arrangeItems(editor, id)}
        />
      </header>
      {rule ? (
        <RulePage key={id} editing={editing} rule={rule} />
      ) : (
        <GroupPage key={id} editing={editing} group={group} />
      )}
      <CellMakers editing={editing} />
    </>
  )
}

/** Stands beside the panes, so that the level can be painted and watched while its rules change. */
export function RuleDock(): ReactNode {
  const editing = useEditing()
  const page = useEditorState(ruleEditorState, (state) => state.page)
  if (!editing) return null
  const row = typeof page === 'number' ? rowOf(editing, page) : undefined
  return (
    <section className={styles.dock} aria-label="Rule editor">
      {page === 'sheet' ? (
        <>
          <header className={styles.header}>
            <Back />
            <h2 className={styles.title}>Rules from a sheet</h2>
          </header>
          <SheetStart editing={editing} />
        </>
      ) : row ? (
        <RowPage editing={editing} row={row} />
      ) : (
        <ListPage editing={editing} />
      )}
    </section>
  )
}
