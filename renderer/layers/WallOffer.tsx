import { X } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { needsWallLayer } from '../../shared/edit/layers/holdsWalls'
import type { Layer } from '../../shared/level/layer'
import { useActiveDocument, useEditor, useLevel } from '../editor/useEditor'
import { Button } from '../widgets/Button'
import { IconButton } from '../widgets/IconButton'
import { Tooltip } from '../widgets/Tooltip'
import styles from './Layers.module.css'

const REASON = 'Shadows and play need a wall layer.'

/** Belfry never guesses which layer is the walls: it offers the chosen one. */
export function WallOffer({ layer }: { readonly layer: Layer | undefined }): ReactNode {
  const editor = useEditor()
  const needed = useLevel(needsWallLayer)
  const documentId = useActiveDocument(({ id }) => id)
  const [declined, setDeclined] = useState<readonly string[]>([])
  if (!needed || layer?.type === 'objects' || declined.includes(documentId)) return null
  const fits = layer?.type === 'tiles' || layer?.type === 'group'
  return (
    <div className={styles.offer}>
      <p>{REASON}</p>
      <IconButton small label="Not now" icon={X} onClick={() => setDeclined([...declined, documentId])} />
      <Tooltip label={REASON}>
        <Button
          className={styles.accept}
          disabled={!fits}
          onClick={() => void editor.commands.run('layer.useAsWalls')}
        >
          <span className={styles.ellipsis}>
            {fits ? `Use “${layer.name}” as walls` : 'Choose a tile layer'}
          </span>
        </Button>
      </Tooltip>
    </div>
  )
}
