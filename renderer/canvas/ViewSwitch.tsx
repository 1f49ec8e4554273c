import type { ReactNode } from 'react'
import { VIEW_IDS, VIEW_TITLES } from '../../shared/views/viewId'
import { setPaneCount, showView, usePanes } from '../editor/panes'
import { Segmented } from '../widgets/Segmented'
import { ShadowControls } from './ShadowControls'
import { PANE_LAYOUTS, VIEW_ICONS } from './viewIcons'
import styles from './Panes.module.css'

const VIEWS = VIEW_IDS.map((id, i) => ({
  value: id,
  label: VIEW_TITLES[id],
  icon: VIEW_ICONS[id],
  shortcut: String(i + 1),
}))
const LAYOUTS = PANE_LAYOUTS.map(({ count, title, icon, shortcut }) => ({
  value: count,
  label: title,
  icon,
  shortcut,
}))

export function ViewSwitch(): ReactNode {
  const active = usePanes((panes) => panes.active)
  const count = usePanes((panes) => panes.count)
  return (
    <div className={styles.switch}>
      <Segmented label="View" value={active} options={VIEWS} onChange={showView} />
      <Segmented label="Panes" value={count} options={LAYOUTS} onChange={setPaneCount} iconsOnly />
      <ShadowControls />
    </div>
  )
}
