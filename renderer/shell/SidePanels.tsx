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
import { useSidebarLayout, type MinimapRoom } from './useSidebarLayout'
import styles from './SidePanels.module.css'

const TABS: Readonly<Record<SidebarTab, { title: string; help?: string; Content: ComponentType }>> = {
  properties: { title: 'Properties', Content: PropertiesPanel },
  problems: {
    title: 'Problems',
    help: 'play-and-check',
    Content: () => <ProblemsPanel difficulty={<DifficultySection />} />,
  },
  history: { title: 'History', Content: HistoryPanel },
  minimap: { title: 'Minimap', Content: Minimap },
}

function TabbedPanels({ minimap }: { readonly minimap: MinimapRoom }): ReactNode {
  const editor = useEditor()
  const tab = useEditorState(sidebarState, (sidebar) => sidebar.tab)
  const Content = TABS[tab].Content
  const isFolded = tab === 'minimap' && minimap.isFolded

  /** A press on the minimap's own tab takes its room back from a sheet, or lends it again. */
  function pressMinimap(): void {
    if (!minimap.isWanted) return
    editor.set(sidebarState, ({ keepsMinimap }) => ({ keepsMinimap: tab !== 'minimap' || !keepsMinimap }))
  }

  return (
    <Tabs.Root
      className={styles.tabs}
      value={tab}
      data-help={TABS[tab].help}
      data-folded={isFolded || undefined}
      onValueChange={(value) => revealTab(editor, value as SidebarTab)}
    >
      <Tabs.List className={styles.tabList} aria-label="Panels">
        {SIDEBAR_TABS.map((id) => (
          <Tabs.Trigger
            key={id}
            value={id}
            className={styles.tab}
            onMouseDown={id === 'minimap' ? pressMinimap : undefined}
            onKeyDown={({ key }) => id === 'minimap' && (key === 'Enter' || key === ' ') && pressMinimap()}
          >
            {TABS[id].title}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <Tabs.Content key={tab} value={tab} className={styles.tabPanel}>
        {!isFolded && <Content />}
      </Tabs.Content>
    </Tabs.Root>
  )
}

export function SidePanels(): ReactNode {
  const editor = useEditor()
  const { sidebar, group, layersPanel, keepDragged, minimap } = useSidebarLayout()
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
          <TabbedPanels minimap={minimap} />
        </Panel>
      </Group>
    </aside>
  )
}
