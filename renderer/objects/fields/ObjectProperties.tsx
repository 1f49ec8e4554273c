import { Eye, EyeOff } from 'lucide-react'
import { useMemo, type ReactNode } from 'react'
import { moveObjectsToLayer } from '../../../shared/edit/objects/arrangeObjects'
import { describeObject, findObjects } from '../../../shared/edit/objects/findObjects'
import { mergeProperties } from '../../../shared/edit/objects/propertyList'
import { withFields } from '../../../shared/edit/tilesets/withFields'
import { layersOfType } from '../../../shared/level/layerTree'
import { inheritedProperties } from '../../../shared/level/objectClass'
import { withDefaults } from '../../../shared/level/property'
import { useActiveDocument, useEditor, useLevel } from '../../editor/useEditor'
import { PropertyListEditor } from '../../properties/PropertyListEditor'
import { Empty } from '../../widgets/Empty'
import { Field } from '../../widgets/Field'
import { IconButton } from '../../widgets/IconButton'
import { Select } from '../../widgets/Select'
import { TextField } from '../../widgets/TextField'
import { LinkFields } from '../links/LinkFields'
import { MotionFields } from '../motion/MotionFields'
import { editSelected, renameObjects, setObjectsVisible, sharedValue } from '../objectActions'
import { editObjects, stepLabel } from '../objectWork'
import { GeometryFields } from './GeometryFields'
import { TextFields } from './TextFields'
import { TypeField } from './TypeField'

export function ObjectProperties(): ReactNode {
  const editor = useEditor()
  const level = useLevel((current) => current)
  const ids = useActiveDocument(({ selectedObjects }) => selectedObjects)
  const found = useMemo(() => findObjects(level, ids), [level, ids])
  const objects = found.map(({ object }) => object)
  const [first] = objects
  if (!first) return <Empty title="No object selected">Press O to place one, or V to select one.</Empty>
  const name = sharedValue(objects, (object) => object.name)
  const className = sharedValue(objects, (object) => object.className ?? '')
  const visible = objects.some((object) => object.visible)
  const effective = objects.map((object) =>
    withDefaults(object.properties, inheritedProperties(level, object)),
  )
  const texts = objects.filter((object) => object.shape === 'text')
  const layers = layersOfType(level, 'objects').map(({ layer }) => ({ value: layer.id, label: layer.name }))
  return (
    <>
      <Field label="Name">
        <TextField
          label="Object name"
          value={name ?? ''}
          placeholder={ids.length > 1 ? `${ids.length} objects` : describeObject(first)}
          suffix={name && (ids.length > 1 ? `× ${ids.length}` : `#${first.id}`)}
          onCommit={(to) => renameObjects(editor, ids, to)}
        />
        <IconButton
          small
          label={stepLabel(editor, visible ? 'Hide' : 'Show')}
          icon={visible ? Eye : EyeOff}
          onClick={() => setObjectsVisible(editor, ids, !visible)}
        />
      </Field>
      <TypeField className={className} />
      {objects.length === 1 && <LinkFields level={level} object={first} />}
      {objects.length === 1 && <MotionFields level={level} object={first} />}
      {texts.length > 0 && <TextFields texts={texts} />}
      <PropertyListEditor
        properties={mergeProperties(objects.map(({ properties }) => properties)).properties}
        varying={mergeProperties(effective).varying}
        inherited={className === undefined ? undefined : inheritedProperties(level, first)}
        onChange={(_, edit) =>
          editSelected(editor, 'Edit properties', (object) =>
            withFields(object, { properties: edit(object.properties) }),
          )
        }
      />
      <GeometryFields level={level} objects={objects} />
      {layers.length > 1 && (
        <Field label="Layer">
          <Select
            label="Object layer"
            value={sharedValue(found, ({ placed }) => placed.layer.id) ?? -1}
            options={layers.toReversed()}
            placeholder="Varies"
            onChange={(id) =>
              editObjects(editor, 'Move to layer', (before) => moveObjectsToLayer(before, ids, id))
            }
          />
        </Field>
      )}
    </>
  )
}
