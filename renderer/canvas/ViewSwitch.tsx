import type { ReactNode } from 'react'
import { VIEW_IDS, VIEWS } from '../../shared/views/viewId'
import { panesState, setPaneCount, showView } from '../editor/panes'
import { useEditor, useEditorState } from '../editor/useEditor'
import { Segmented } from '../widgets/Segmented'
import { ShadowControls } from './ShadowControls'
import { PANE_LAYOUTS, VIEW_CONTROLS } from './viewControls'
import styles from './Panes.module.css'

const OPTIONS = VIEW_IDS.map((id) => ({
  value: id,
  label: VIEWS[id].title,
  icon: VIEW_CONTROLS[id].icon,
  shortcut: VIEW_CONTROLS[id].shortcuts[0],
}))
const LAYOUTS = PANE_LAYOUTS.map(({ count, title, icon, shortcut }) => ({
  value: count,
  label: title,
  icon,
  shortcut,
}))

export function ViewSwitch(): ReactNode {
  const editor = useEditor()
  const active = useEditorState(panesState, (panes) => panes.active)
  const count = useEditorState(panesState, (panes) => panes.count)
  return (
    <div className={styles.switch}>
      <Segmented label="View" value={active} options={OPTIONS} onChange={(id) => showView(editor, id)} />
      <Segmented
        label="Panes"
        value={count}
        options={LAYOUTS}
        onChange={(count) => setPaneCount(editor, count)}
        iconsOnly
      />
      <ShadowControls />
    </div>
  )
}
