import { useState, type ReactNode } from 'react'
import { CommandButton } from '../editor/commands/CommandButton'
import { useActiveDocument } from '../editor/useEditor'
import { LayerProperties } from '../layers/LayerProperties'
import { LevelProperties } from '../levels/LevelProperties'
import { ObjectProperties } from '../objects/fields/ObjectProperties'
import { BrushTileProperties } from '../tilesets/BrushTileProperties'
import { Segmented } from '../widgets/Segmented'
import styles from '../properties/properties.module.css'

const SUBJECTS = [
  { value: LevelProperties, label: 'Level' },
  { value: LayerProperties, label: 'Layer' },
  { value: ObjectProperties, label: 'Object' },
  { value: BrushTileProperties, label: 'Tile' },
]

/** Follows the selection, then the target layer. A choice by hand holds until either changes. */
export function PropertiesPanel(): ReactNode {
  const documentId = useActiveDocument(({ id }) => id)
  const target = useActiveDocument((document) => document.target)
  const selected = useActiveDocument(({ selectedObjects }) => selectedObjects)
  const situation = `${documentId} ${target} ${selected.join()}`
  const [chosen, setChosen] = useState<{ subject: () => ReactNode; situation: string } | null>(null)
  if (chosen && chosen.situation !== situation) setChosen(null)
  const usual = selected.length > 0 ? ObjectProperties : target === 'auto' ? LevelProperties : LayerProperties
  const Subject = chosen?.subject ?? usual
  return (
    <>
      <div className={styles.switch}>
        <Segmented
          label="Properties of"
          value={Subject}
          options={SUBJECTS}
          onChange={(subject) => setChosen({ subject, situation })}
        />
        <CommandButton id="objects.find" small />
        <CommandButton id="objects.types" small />
      </div>
      <div key={situation} className={styles.sheet}>
        <Subject />
      </div>
    </>
  )
}
