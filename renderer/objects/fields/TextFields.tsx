import {
  AlignCenter,
  AlignJustify,
  AlignLeft,
  AlignRight,
  ArrowDownToLine,
  ArrowUpToLine,
  Bold,
  FoldVertical,
  Italic,
  Strikethrough,
  Underline,
  WrapText,
} from 'lucide-react'
import { useEffect, useRef, type ReactNode } from 'react'
import { withFields } from '../../../shared/edit/tilesets/withFields'
import type { LevelObject, TextStyle } from '../../../shared/level/levelObject'
import { TextArea } from '../../properties/TextArea'
import { Varying } from '../../properties/Varying'
import { ColorField } from '../../widgets/ColorField'
import { Field } from '../../widgets/Field'
import { NumberField } from '../../widgets/NumberField'
import { Segmented } from '../../widgets/Segmented'
import { TextField } from '../../widgets/TextField'
import { Toggle } from '../../widgets/Toggle'
import { useObjectWork } from '../objectWork'
import { editSelected, sharedValue } from './editSelected'
import styles from '../../properties/properties.module.css'

type TextObject = Extract<LevelObject, { shape: 'text' }>

const SWITCHES = [
  { key: 'bold', label: 'Bold', icon: Bold },
  { key: 'italic', label: 'Italic', icon: Italic },
  { key: 'underline', label: 'Underline', icon: Underline },
  { key: 'strikeout', label: 'Strike out', icon: Strikethrough },
  { key: 'wrap', label: 'Wrap lines', icon: WrapText },
] as const

const ACROSS = [
  { value: 'left', label: 'Left', icon: AlignLeft },
  { value: 'center', label: 'Centre', icon: AlignCenter },
  { value: 'right', label: 'Right', icon: AlignRight },
  { value: 'justify', label: 'Justify', icon: AlignJustify },
] as const

const DOWN = [
  { value: 'top', label: 'Top', icon: ArrowUpToLine },
  { value: 'center', label: 'Middle', icon: FoldVertical },
  { value: 'bottom', label: 'Bottom', icon: ArrowDownToLine },
] as const

function editTexts(label: string, change: (text: TextObject) => TextObject): void {
  editSelected(label, (object) => (object.shape === 'text' ? change(object) : object))
}

function setStyle(fields: Partial<TextStyle>): void {
  editTexts('Style text', (text) => withFields(text, { style: { ...text.style, ...fields } }))
}

/** Shows the first one's style; a change is made to all. */
export function TextFields({ texts }: { readonly texts: readonly TextObject[] }): ReactNode {
  const { id, style } = texts[0]!
  const text = sharedValue(texts, (each) => each.text)
  const varying = (key: keyof TextStyle, label: string) => ({
    label,
    varies: texts.some((each) => each.style[key] !== style[key]),
    onUnify: () => setStyle({ [key]: style[key] }),
  })
  const field = useRef<HTMLTextAreaElement>(null)
  const wanted = useObjectWork(({ wantsText }) => wantsText === id)
  useEffect(() => {
    if (!wanted) return
    field.current!.focus()
    field.current!.select()
    useObjectWork.setState({ wantsText: null })
  }, [wanted])
  return (
    <>
      <Field label="Text">
        <TextArea
          ref={field}
          label="Text"
          value={text ?? ''}
          placeholder={text === undefined ? 'Varies' : undefined}
          onCommit={(to) => editTexts('Edit text', (each) => withFields(each, { text: to }))}
        />
      </Field>
      <Field label="Font">
        <Varying {...varying('fontFamily', 'Font family')}>
          <TextField
            label="Font family"
            value={style.fontFamily}
            onCommit={(name) => setStyle({ fontFamily: name.trim() || 'sans-serif' })}
          />
        </Varying>
        <Varying {...varying('pixelSize', 'Font size')}>
          <NumberField
            label="Font size"
            suffix="px"
            width={60}
            integer
            min={1}
            max={1000}
            value={style.pixelSize}
            onCommit={(pixelSize) => setStyle({ pixelSize })}
          />
        </Varying>
      </Field>
      <Field label="Colour">
        <Varying {...varying('color', 'Text colour')}>
          <ColorField
            label="Text colour"
            alpha
            value={style.color}
            onCommit={(color) => setStyle({ color })}
          />
        </Varying>
      </Field>
      <Field label="Style">
        {SWITCHES.map(({ key, ...look }) => (
          <Toggle
            key={key}
            small
            {...look}
            pressed={texts.every((each) => each.style[key])}
            onChange={(on) => setStyle({ [key]: on })}
          />
        ))}
      </Field>
      <Field label="Align">
        <div className={styles.alignments}>
          <Segmented
            label="Horizontal alignment"
            iconsOnly
            value={sharedValue(texts, (each) => each.style.horizontalAlign)}
            options={ACROSS}
            onChange={(horizontalAlign) => setStyle({ horizontalAlign })}
          />
          <Segmented
            label="Vertical alignment"
            iconsOnly
            value={sharedValue(texts, (each) => each.style.verticalAlign)}
            options={DOWN}
            onChange={(verticalAlign) => setStyle({ verticalAlign })}
          />
        </div>
      </Field>
    </>
  )
}
