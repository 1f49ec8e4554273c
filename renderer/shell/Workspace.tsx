import { useLayoutEffect, useRef, useState, type ReactNode } from 'react'
import { Group, Panel, Separator, usePanelRef } from 'react-resizable-panels'
import { Panes } from '../canvas/Panes'
import { releaseClickedWidget } from '../editor/commands/keyboard'
import { homeState } from '../editor/home'
import { SIDEBAR_WIDTH } from '../editor/sidebar'
import { useActiveTool, useEditorState } from '../editor/useEditor'
import { ObjectMenuArea } from '../objects/objectMenu'
import { RuleDock } from '../rules/RuleDock'
import { WorldPanels } from '../world/panels/WorldPanels'
import { WorldOptions } from '../world/WorldOptions'
import { useIsWorldShown } from '../world/worldState'
import { WorldView } from '../world/WorldView'
import { DocumentTabs } from './DocumentTabs'
import { HomeScreen } from './home/HomeScreen'
import { SidePanels } from './SidePanels'
import { ToolRail } from './ToolRail'
import { useSidebarWidth } from './useSidebarWidth'
import styles from './Workspace.module.css'

function OptionsBar(): ReactNode {
  const { title, Options } = useActiveTool()
  return (
    <section className={styles.options} aria-label="Tool options">
      <span className={styles.toolTitle}>{title}</span>
      {Options && <Options />}
    </section>
  )
}

/** The panes stay mounted under Home and the world, so that coming back costs nothing. */
function Stage(): ReactNode {
  const atHome = useEditorState(homeState, ({ shown }) => shown)
  const inWorld = useIsWorldShown()
  return (
    <div className={styles.stage}>
      <DocumentTabs />
      <div className={styles.sheets}>
        <div className={styles.editor} inert={atHome || inWorld}>
          <OptionsBar />
          <div className={styles.bench}>
            <RuleDock />
            <ObjectMenuArea className={styles.panes} onPointerEnter={releaseClickedWidget}>
              <Panes />
            </ObjectMenuArea>
          </div>
        </div>
        {inWorld && (
          <div className={styles.editor} inert={atHome}>
            <section className={styles.options} aria-label="World options">
              <WorldOptions />
            </section>
            <WorldView />
          </div>
        )}
        {atHome && <HomeScreen />}
      </div>
    </div>
  )
}

function keepNoticesClear({ inPixels }: { readonly inPixels: number }): void {
  document.documentElement.style.setProperty('--sidebar-width', `${inPixels + 14}px`)
}

export function Workspace(): ReactNode {
  const [width, keepWidth] = useSidebarWidth()
  const [firstWidth] = useState(width)
  const [stage, sidebar] = [usePanelRef(), usePanelRef()]
  const inWorld = useIsWorldShown()
  const shownWidth = useRef(width)
  useLayoutEffect(() => {
    if (width !== shownWidth.current) sidebar.current!.resize(width)
    shownWidth.current = width
  }, [sidebar, width])

  function keepShare(percent: number): void {
    keepWidth((percent / 100) * (stage.current!.getSize().inPixels + sidebar.current!.getSize().inPixels))
  }

  return (
    <main className={styles.workspace}>
      {inWorld ? <div className={styles.noRail} /> : <ToolRail />}
      <Group
        resizeTargetMinimumSize={{ fine: 6, coarse: 20 }}
        onLayoutChanged={(layout, { isUserInteraction }) => isUserInteraction && keepShare(layout.sidebar!)}
      >
        <Panel id="stage" panelRef={stage} minSize={320}>
          <Stage />
        </Panel>
        <Separator className={styles.gap} aria-label="Resize the sidebar" />
        <Panel
          id="sidebar"
          panelRef={sidebar}
          defaultSize={firstWidth}
          minSize={SIDEBAR_WIDTH.min}
          maxSize={SIDEBAR_WIDTH.max}
          groupResizeBehavior="preserve-pixel-size"
          onResize={keepNoticesClear}
        >
          {inWorld ? <WorldPanels /> : <SidePanels />}
        </Panel>
      </Group>
    </main>
  )
}
