import { ImagePlus, X } from 'lucide-react'
import { basename } from 'pathe'
import type { ReactNode } from 'react'
import { changeLayer } from '../../shared/edit/layers/changeLayer'
import type { ImageLayer, Layer } from '../../shared/level/layer'
import { ROLE_TABLE, ROLES } from '../../shared/level/role'
import { TALLEST_WALL } from '../../shared/level/wallHeight'
import { useEditor } from '../editor/useEditor'
import { Button } from '../widgets/Button'
import { Checkbox } from '../widgets/Checkbox'
import { ColorField } from '../widgets/ColorField'
import { Field } from '../widgets/Field'
import { IconButton } from '../widgets/IconButton'
import { NumberField } from '../widgets/NumberField'
import { PointField } from '../widgets/PointField'
import { reportError } from '../widgets/reportError'
import { Select } from '../widgets/Select'
import { Slider } from '../widgets/Slider'
import { chooseLayerImage, setLayer, setLayerCellSize, setLayerRole } from './layerActions'
import styles from './Layers.module.css'

const ROLE_OPTIONS = [
  { value: undefined, label: 'As each tile says' },
  ...ROLES.map((role) => ({ value: role, label: ROLE_TABLE[role].title })),
]

const LARGEST_CELL = 1024

const SHOW_VALUES = [
  { value: undefined, label: 'Until dressed' },
  { value: 'always', label: 'Always' },
  { value: 'never', label: 'Never' },
] as const

const WALL_HEIGHTS = [
  { value: undefined, label: 'As each tile says' },
  ...Array.from({ length: TALLEST_WALL }, (_, i) => ({
    value: i + 1,
    label: i === 0 ? '1 step' : `${i + 1} steps`,
  })),
]

function ImageFields({ layer }: { readonly layer: ImageLayer }): ReactNode {
  const editor = useEditor()
  const { id, image } = layer
  const name = image?.path.startsWith('data:') ? 'Embedded image' : image && basename(image.path)
  return (
    <>
      <Field label="Image">
        <Button
          className={styles.imageButton}
          icon={ImagePlus}
          onClick={() => void chooseLayerImage(editor, layer).catch(reportError)}
        >
          <span className={styles.ellipsis}>{name ?? 'Choose an image…'}</span>
        </Button>
        {image && (
          <IconButton
            label="Remove image"
            icon={X}
            onClick={() => setLayer(editor, id, 'Remove layer image', { image: null })}
          />
        )}
      </Field>
      <Field label="Repeat">
        <Checkbox
          label="Across"
          checked={layer.repeatX}
          onChange={(repeatX) => setLayer(editor, id, 'Repeat image', { repeatX })}
        />
        <Checkbox
          label="Down"
          checked={layer.repeatY}
          onChange={(repeatY) => setLayer(editor, id, 'Repeat image', { repeatY })}
        />
      </Field>
    </>
  )
}

export function LayerSettings({ layer }: { readonly layer: Layer }): ReactNode {
  const editor = useEditor()
  const { id } = layer
  const opacity = { value: Math.round(layer.opacity * 100), min: 0, max: 100 }
  const setOpacity = (percent: number): void =>
    setLayer(editor, id, 'Layer opacity', { opacity: percent / 100 })
  return (
    <div className={styles.settings}>
      <h3 className={styles.settingsTitle}>{layer.name || 'Unnamed'}</h3>
      {layer.type === 'image' && <ImageFields layer={layer} />}
      <Field label="Opacity">
        <Slider
          label="Opacity"
          {...opacity}
          onPreview={(percent) =>
            editor.gesture.showDraft(changeLayer(editor.level, id, { opacity: percent / 100 }))
          }
          onCommit={setOpacity}
        />
        <NumberField label="Opacity in percent" {...opacity} suffix="%" width={60} onCommit={setOpacity} />
      </Field>
      {layer.type === 'tiles' && layer.values !== undefined && (
        <Field label="Show values">
          <Select
            label="Show values"
            value={layer.showValues}
            options={SHOW_VALUES}
            onChange={(showValues) => setLayer(editor, id, 'Show values', { showValues })}
          />
        </Field>
      )}
      {layer.type !== 'image' && !(layer.type === 'tiles' && layer.rules) && (
        <Field label="Role">
          <Select
            label="Layer role"
            value={layer.role}
            options={ROLE_OPTIONS}
            onChange={(role) => setLayerRole(editor, id, 'Layer role', role)}
          />
        </Field>
      )}
      {layer.type === 'tiles' &&
        (layer.auto === 'walls' || layer.role === 'wall' || layer.wallHeight !== undefined) && (
          <Field label="Wall height">
            <Select
              label="Layer wall height"
              value={layer.wallHeight}
              options={WALL_HEIGHTS}
              onChange={(wallHeight) => setLayer(editor, id, 'Layer wall height', { wallHeight })}
            />
          </Field>
        )}
      <Field label="Tint">
        <ColorField
          optional
          alpha
          label="Tint"
          value={layer.tint ?? ''}
          onCommit={(tint) => setLayer(editor, id, 'Layer tint', { tint: tint || undefined })}
        />
      </Field>
      {layer.type === 'objects' && (
        <Field label="Colour">
          <ColorField
            optional
            alpha
            label="Object colour"
            value={layer.color ?? ''}
            onCommit={(color) => setLayer(editor, id, 'Layer colour', { color: color || undefined })}
          />
        </Field>
      )}
      {layer.type === 'tiles' && !layer.rules && editor.level.layout.kind === 'orthogonal' && (
        <PointField
          integer
          label="Cell size"
          min={1}
          max={LARGEST_CELL}
          value={{ x: (layer.grid ?? editor.level).tileWidth, y: (layer.grid ?? editor.level).tileHeight }}
          onCommit={({ x, y }) => setLayerCellSize(editor, id, { width: x, height: y })}
        />
      )}
      <PointField
        label="Offset"
        value={layer.offset}
        onCommit={(offset) => setLayer(editor, id, 'Layer offset', { offset })}
      />
      <PointField
        label="Parallax"
        value={layer.parallax ?? { x: 1, y: 1 }}
        step={0.1}
        onCommit={(point) =>
          setLayer(editor, id, 'Layer parallax', {
            parallax: point.x === 1 && point.y === 1 ? undefined : point,
          })
        }
      />
    </div>
  )
}
