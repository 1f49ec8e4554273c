import { Toolbar } from 'radix-ui'
import { Fragment, type ReactNode } from 'react'
import { leaveHome } from '../editor/home'
import { railSections } from '../editor/Toolbox'
import { useActiveTool, useEditor } from '../editor/useEditor'
import { IconButton } from '../widgets/IconButton'
import styles from './ToolRail.module.css'

export function ToolRail(): ReactNode {
  const editor = useEditor()
  const toolId = useActiveTool().id
  return (
    <Toolbar.Root asChild orientation="vertical" aria-label="Tool rail">
      <div className={styles.rail} onClickCapture={() => leaveHome(editor)}>
        {railSections(editor.tools.groups).map((tools, index) => (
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
                  onClick={() => editor.tools.choose(id)}
                />
              </Toolbar.Button>
            ))}
          </Fragment>
        ))}
      </div>
    </Toolbar.Root>
  )
}
