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
import type { Editor } from '../../editor/Editor'
import { useEditor, useEditorState } from '../../editor/useEditor'
import { Varying } from '../../properties/Varying'
import { ColorField } from '../../widgets/ColorField'
import { Field } from '../../widgets/Field'
import { NumberField } from '../../widgets/NumberField'
import { Segmented } from '../../widgets/Segmented'
import { TextArea, TextField } from '../../widgets/TextField'
import { Toggle } from '../../widgets/Toggle'
import { editSelected, sharedValue } from '../objectActions'
import { objectWorkState } from '../objectWork'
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

function editTexts(editor: Editor, label: string, change: (text: TextObject) => TextObject): void {
  editSelected(editor, label, (object) => (object.shape === 'text' ? change(object) : object))
}

function setStyle(editor: Editor, fields: Partial<TextStyle>): void {
  editTexts(editor, 'Style text', (text) => withFields(text, { style: { ...text.style, ...fields } }))
}

/** Shows the first one's style; a change is made to all. */
export function TextFields({ texts }: { readonly texts: readonly TextObject[] }): ReactNode {
  const editor = useEditor()
  const { id, style } = texts[0]!
  const text = sharedValue(texts, (each) => each.text)
  const varying = (key: keyof TextStyle, label: string) => ({
    label,
    varies: texts.some((each) => each.style[key] !== style[key]),
    onUnify: () => setStyle(editor, { [key]: style[key] }),
  })
  const field = useRef<HTMLTextAreaElement>(null)
  const wanted = useEditorState(objectWorkState, ({ wantsText }) => wantsText === id)
  useEffect(() => {
    if (!wanted) return
    field.current!.focus()
    field.current!.select()
    editor.set(objectWorkState, { wantsText: null })
  }, [wanted, editor])
  return (
    <>
      <Field label="Text">
        <TextArea
          ref={field}
          label="Text"
          value={text ?? ''}
          placeholder={text === undefined ? 'Varies' : undefined}
          onCommit={(to) => editTexts(editor, 'Edit text', (each) => withFields(each, { text: to }))}
        />
      </Field>
      <Field label="Font">
        <Varying {...varying('fontFamily', 'Font family')}>
          <TextField
            label="Font family"
            value={style.fontFamily}
            onCommit={(name) => setStyle(editor, { fontFamily: name.trim() || 'sans-serif' })}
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
            onCommit={(pixelSize) => setStyle(editor, { pixelSize })}
          />
        </Varying>
      </Field>
      <Field label="Colour">
        <Varying {...varying('color', 'Text colour')}>
          <ColorField
            label="Text colour"
            alpha
            value={style.color}
            onCommit={(color) => setStyle(editor, { color })}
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
            onChange={(on) => setStyle(editor, { [key]: on })}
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
            onChange={(horizontalAlign) => setStyle(editor, { horizontalAlign })}
          />
          <Segmented
            label="Vertical alignment"
            iconsOnly
            value={sharedValue(texts, (each) => each.style.verticalAlign)}
            options={DOWN}
            onChange={(verticalAlign) => setStyle(editor, { verticalAlign })}
          />
        </div>
      </Field>
    </>
  )
}
