import type { ReactNode } from 'react'
import { objectsById } from '../../shared/edit/objects/findObjects'
import type { Layer } from '../../shared/level/layer'
import { mapLayers } from '../../shared/level/layerTree'
import { targetLayer } from '../editor/documents/levelDocument'
import { useActiveDocument, useEditor } from '../editor/useEditor'
import { OwnProperties } from '../properties/OwnProperties'
import { Empty } from '../widgets/Empty'
import { Field } from '../widgets/Field'
import { Segmented } from '../widgets/Segmented'
import styles from '../properties/properties.module.css'

const DRAW_ORDERS = [
  { value: 'topdown', label: 'Top down' },
  { value: 'index', label: 'Manual' },
] as const

/** Those of the selected object's layer, else of the target. */
export function LayerProperties(): ReactNode {
  const editor = useEditor()
  const layer = useActiveDocument((document) => {
    const [objectId] = document.selectedObjects
    return objectId === undefined
      ? targetLayer(document)
      : objectsById(document.level).get(objectId)?.placed.layer
  })
  if (!layer)
    return <Empty title="No layer chosen">Choose one in the layer list to give it properties.</Empty>

  const edit = (label: string, change: (before: Layer) => Layer): void =>
    editor.edit(label, (level) => {
      const layers = mapLayers(level.layers, (each) => (each.id === layer.id ? change(each) : each))
      return layers === level.layers ? level : { ...level, layers }
    })

  return (
    <>
      <h3 className={styles.subject}>{layer.name}</h3>
      {layer.type === 'objects' && (
        <Field label="Order">
          <Segmented
            label="Drawing order"
            value={layer.drawOrder}
            options={DRAW_ORDERS}
            onChange={(drawOrder) => edit('Set drawing order', (before) => ({ ...before, drawOrder }))}
          />
        </Field>
      )}
      <OwnProperties owner={layer} onEdit={edit} />
    </>
  )
}
