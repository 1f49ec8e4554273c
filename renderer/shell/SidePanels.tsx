import { Tabs } from 'radix-ui'
import type { ComponentType, ReactNode } from 'react'
import { Group, Panel, Separator } from 'react-resizable-panels'
import { DifficultySection } from '../advice/DifficultySection'
import { leaveHome } from '../editor/home'
import { revealTab, SIDEBAR_TABS, sidebarState, type PanelHeights, type SidebarTab } from '../editor/sidebar'
import { useEditor, useEditorState } from '../editor/useEditor'
import { HistoryPanel } from '../history/HistoryPanel'
import { LayersPanel } from '../layers/LayersPanel'
import { Minimap } from '../minimap/Minimap'
import { ProblemsPanel } from '../play/problems/ProblemsPanel'
import { PlayableOffer } from '../playable/PlayableOffer'
import { TilesPanel } from '../tilesets/palette/TilesPanel'
import { PropertiesPanel } from './PropertiesPanel'
import { useSidebarLayout } from './useSidebarLayout'
import styles from './SidePanels.module.css'

const TABS: Readonly<Record<SidebarTab, { title: string; Content: ComponentType }>> = {
  properties: { title: 'Properties', Content: PropertiesPanel },
  problems: { title: 'Problems', Content: () => <ProblemsPanel difficulty={<DifficultySection />} /> },
  history: { title: 'History', Content: HistoryPanel },
  minimap: { title: 'Minimap', Content: Minimap },
}

function TabbedPanels(): ReactNode {
  const editor = useEditor()
  const tab = useEditorState(sidebarState, (sidebar) => sidebar.tab)
  const Content = TABS[tab].Content
  return (
    <Tabs.Root
      className={styles.tabs}
      value={tab}
      onValueChange={(value) => revealTab(editor, value as SidebarTab)}
    >
      <Tabs.List className={styles.tabList} aria-label="Panels">
        {SIDEBAR_TABS.map((id) => (
          <Tabs.Trigger key={id} value={id} className={styles.tab}>
            {TABS[id].title}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <Tabs.Content key={tab} value={tab} className={styles.tabPanel}>
        <Content />
      </Tabs.Content>
    </Tabs.Root>
  )
}

export function SidePanels(): ReactNode {
  const editor = useEditor()
  const { sidebar, group, layersPanel, keepDragged } = useSidebarLayout()
  return (
    <aside
      ref={sidebar}
      className={styles.sidebar}
      aria-label="Sidebar"
      onPointerDownCapture={() => leaveHome(editor)}
    >
      <Group
        orientation="vertical"
        groupRef={group}
        resizeTargetMinimumSize={{ fine: 6, coarse: 20 }}
        onLayoutChanged={(layout, { isUserInteraction }) =>
          isUserInteraction && keepDragged(layout as PanelHeights)
        }
      >
        <Panel id="tiles" minSize={36}>
          <TilesPanel />
        </Panel>
        <Separator className={styles.line} aria-label="Resize the tiles panel" />
        <Panel id="layers" elementRef={layersPanel} minSize={36}>
          <LayersPanel footer={<PlayableOffer />} />
        </Panel>
        <Separator className={styles.line} aria-label="Resize the layers panel" />
        <Panel id="tabs" minSize={36}>
          <TabbedPanels />
        </Panel>
      </Group>
    </aside>
  )
}
