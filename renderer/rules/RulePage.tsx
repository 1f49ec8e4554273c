import type { ReactNode } from 'react'
import { testOf, withPatternSize, withTestToggled } from '../../shared/edit/ruleMaking/ruleParts'
import { LARGEST_PATTERN, type Rule } from '../../shared/level/rules'
import { useEditor, useSetting } from '../editor/useEditor'
import { Section } from '../widgets/Section'
import { Select } from '../widgets/Select'
import { HIGHER, penOf, subjectsOf } from './conditionLooks'
import { Pattern } from './Pattern'
import { Pens } from './Pens'
import { editRule } from './ruleActions'
import { ruleEditorState, type Editing } from './ruleEditor'
import { RuleOptions } from './RuleOptions'
import { RuleTiles } from './RuleTiles'
import styles from './rules.module.css'

const SIZES = Array.from({ length: (LARGEST_PATTERN + 1) / 2 }, (_, i) => 2 * i + 1).map((value) => ({
  value,
  label: `${value} × ${value}`,
}))

export function RulePage({ editing, rule }: { readonly editing: Editing; readonly rule: Rule }): ReactNode {
  const editor = useEditor()
  const [chosenPen, setPen] = useSetting(ruleEditorState, 'pen')
  const pen = penOf(editing, chosenPen)
  const change = (changed: Rule): void => editRule(editor, rule.id, 'Change pattern', changed)
  const size = (
    <Select
      label="Pattern size"
      width={76}
      value={rule.size}
      options={SIZES}
      onChange={(to) => change(withPatternSize(rule, to))}
    />
  )
  return (
    <div className={styles.page}>
      <Section title="Where" actions={size}>
        <div className={styles.where} data-large={rule.size > 5 || undefined}>
          <Pattern
            editing={editing}
            rule={rule}
            onPress={(step, opposite) => change(withTestToggled(rule, testOf(pen, step, opposite)))}
          />
          <Pens
            label="Ask for"
            editing={editing}
            offered={[...subjectsOf(editing), { kind: 'anything' }, HIGHER]}
            pen={pen}
            onPen={setPen}
          />
        </div>
        <p className={styles.help}>Click where it must be, right-click where it must not.</p>
      </Section>
      <RuleTiles editing={editing} rule={rule} />
      <RuleOptions editing={editing} rule={rule} />
    </div>
  )
}
