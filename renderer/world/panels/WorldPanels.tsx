import type { ReactNode } from 'react'
import { CommandButton } from '../../editor/commands/CommandButton'
import { useEditor } from '../../editor/useEditor'
import { PlayableOffer } from '../../playable/PlayableOffer'
import { Panel } from '../../widgets/Panel'
import { Section } from '../../widgets/Section'
import { selectedEntries, usePlan } from '../worldState'
import { FloorFields, LevelFields } from './LevelFields'
import { LevelList } from './LevelList'
import { WorldFields } from './WorldFields'
import styles from '../world.module.css'

function Chosen(): ReactNode {
  usePlan()
  const entries = selectedEntries(useEditor())
  const [first, second] = entries
  const title = second ? `${entries.length} levels` : first ? 'Level' : 'World'
  return (
    <Panel title={title} actions={first && !second && <CommandButton small id="world.open" />}>
      <div className={styles.fields}>
        {!first && <WorldFields />}
        {first && !second && <LevelFields key={first.id} entry={first} />}
        {second && (
          <Section>
            <FloorFields entries={entries} />
          </Section>
        )}
      </div>
    </Panel>
  )
}

/** The sidebar while the world is shown. */
export function WorldPanels(): ReactNode {
  return (
    <aside className={styles.panels} aria-label="Sidebar">
      <Panel title="Levels" actions={<CommandButton small id="world.newLevel" />}>
        <LevelList />
        <PlayableOffer />
      </Panel>
      <Chosen />
    </aside>
  )
}
