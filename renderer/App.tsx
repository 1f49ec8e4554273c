import { Tooltip } from 'radix-ui'
import type { ReactNode } from 'react'
import { Panes } from './canvas/Panes'
import { ViewSwitch } from './canvas/ViewSwitch'
import { TilesPanel } from './panels/tiles/TilesPanel'
import { DialogStack } from './widgets/DialogStack'
import { Notices } from './widgets/Notices'

export function App(): ReactNode {
  return (
    <Tooltip.Provider delayDuration={450} disableHoverableContent>
      <div
        style={{
          display: 'grid',
          height: '100%',
          gridTemplate: '40px minmax(0, 1fr) / minmax(0, 1fr) 288px',
        }}
      >
        <div style={{ gridColumn: '1 / 3' }}>
          <ViewSwitch />
        </div>
        <Panes />
        <TilesPanel />
      </div>
      <DialogStack />
      <Notices />
    </Tooltip.Provider>
  )
}
