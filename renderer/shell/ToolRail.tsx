import { Toolbar } from 'radix-ui'
import { Fragment, type ReactNode } from 'react'
import { TOOL_SECTIONS } from '../app/tools'
import { chooseTool, useActiveTool } from '../editor/activeTool'
import { leaveHome } from '../editor/home'
import { IconButton } from '../widgets/IconButton'
import styles from './ToolRail.module.css'

export function ToolRail(): ReactNode {
  const toolId = useActiveTool((state) => state.toolId)
  return (
    <Toolbar.Root asChild orientation="vertical" aria-label="Tool rail">
      <div className={styles.rail} onClickCapture={leaveHome}>
        {TOOL_SECTIONS.filter((tools) => tools.length > 0).map((tools, index) => (
          <Fragment key={index}>
            {index > 0 && <Toolbar.Separator className={styles.railLine} />}
            {tools.map(({ id, title, icon, shortcut }) => (
              <Toolbar.Button key={id} asChild>
                <IconButton
                  label={title}
                  icon={icon}
                  shortcut={shortcut}
                  tooltipSide="right"
                  aria-pressed={id === toolId}
                  onClick={() => chooseTool(id)}
                />
              </Toolbar.Button>
            ))}
          </Fragment>
        ))}
      </div>
    </Toolbar.Root>
  )
}
