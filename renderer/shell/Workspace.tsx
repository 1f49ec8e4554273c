import { useState, type ReactNode } from 'react'
import { Group, Panel, Separator } from 'react-resizable-panels'
import { Panes } from '../canvas/Panes'
import { releaseClickedWidget } from '../editor/commands/keyboard'
import type { Editor } from '../editor/Editor'
import { homeState } from '../editor/home'
import { SIDEBAR_WIDTH, sidebarState } from '../editor/sidebar'
import { useActiveTool, useEditor, useEditorState } from '../editor/useEditor'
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

function keepSidebarWidth(editor: Editor, { inPixels }: { readonly inPixels: number }): void {
  editor.set(sidebarState, { width: Math.round(inPixels) })
  document.documentElement.style.setProperty('--sidebar-width', `${inPixels + 14}px`)
}

export function Workspace(): ReactNode {
  const editor = useEditor()
  const [width] = useState(editor.get(sidebarState).width)
  const inWorld = useIsWorldShown()
  return (
    <main className={styles.workspace}>
      {inWorld ? <div className={styles.noRail} /> : <ToolRail />}
      <Group resizeTargetMinimumSize={{ fine: 6, coarse: 20 }}>
        <Panel id="stage" minSize={320}>
          <Stage />
        </Panel>
        <Separator className={styles.gap} aria-label="Resize the sidebar" />
        <Panel
          id="sidebar"
          defaultSize={width}
          minSize={SIDEBAR_WIDTH.min}
          maxSize={SIDEBAR_WIDTH.max}
          groupResizeBehavior="preserve-pixel-size"
          onResize={(size) => keepSidebarWidth(editor, size)}
        >
          {inWorld ? <WorldPanels /> : <SidePanels />}
        </Panel>
      </Group>
    </main>
  )
}
