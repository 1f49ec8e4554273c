import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import {
  thingOfId,
  withLoop,
  withMotion,
  withNewPath,
  withoutPath,
} from '../../../shared/edit/objects/motionEdits'
import { pathIdOf } from '../../../shared/edit/objects/ownPaths'
import type { Level } from '../../../shared/level/level'
import type { LevelObject } from '../../../shared/level/levelObject'
import type { MonsterRole } from '../../../shared/level/role'
import {
  followsPath,
  MOTION_RANGES,
  usualMotion,
  type MotionNumber,
  type MotionSettings,
} from '../../../shared/level/thingMotion'
import type { Thing } from '../../../shared/level/things'
import { usualMonsterSpeed } from '../../../shared/play/motion/movers'
import { useEditor } from '../../editor/useEditor'
import { Button } from '../../widgets/Button'
import { Checkbox } from '../../widgets/Checkbox'
import { Field } from '../../widgets/Field'
import { IconButton } from '../../widgets/IconButton'
import { NumberField } from '../../widgets/NumberField'
import { editObjects } from '../objectWork'
import { editPathPoints } from './pathHandles'

const LABELS: Readonly<Record<MotionNumber, string>> = {
  speed: 'Speed',
  pause: 'Pause',
  onTime: 'Holds for',
  offTime: 'Gone for',
  delay: 'Delay',
}

interface MotionFieldsProps {
  readonly level: Level
  readonly object: LevelObject
}

function PathField({ level, object, thing }: MotionFieldsProps & { readonly thing: Thing }): ReactNode {
  const editor = useEditor()
  const pathId = pathIdOf(level, object)
  const route = thing.motion?.route
  if (pathId === undefined) {
    const isLost = thing.motion?.pathId !== undefined
    const without = thing.role === 'lift' ? 'It stands still.' : 'It paces to and fro.'
    return (
      <Field label="Path" hint={route ? undefined : isLost ? `Its path is gone. ${without}` : without}>
        <Button onClick={() => editObjects(editor, 'Add path', (now) => withNewPath(now, object.id))}>
          {route ? 'Draw it as a line' : 'Add a path'}
        </Button>
      </Field>
    )
  }
  return (
    <>
      <Field label="Path">
        <Button onClick={() => editPathPoints(editor, pathId)}>Edit points</Button>
        <IconButton
          small
          label="Remove the path"
          icon={X}
          onClick={() => editObjects(editor, 'Remove path', (now) => withoutPath(now, object.id))}
        />
      </Field>
      {route && route.points.length > 2 && (
        <Checkbox
          label="Goes round in a loop"
          checked={route.loops}
          onChange={(loops) => editObjects(editor, 'Edit path', (now) => withLoop(now, pathId, loops))}
        />
      )}
    </>
  )
}

/** How a lift, a ledge or a monster moves. */
export function MotionFields({ level, object }: MotionFieldsProps): ReactNode {
  const editor = useEditor()
  const thing = thingOfId(level, object.id)
  const usual = thing && usualMotion(thing.role)
  if (!usual) return null
  const settings = { ...usual, ...thing.motion }
  const change = (to: MotionSettings): void =>
    void editObjects(editor, 'Edit motion', (now) => withMotion(now, [object.id], to))
  const valueOf = (name: MotionNumber): number =>
    settings[name] ?? Number(usualMonsterSpeed(level, thing.role as MonsterRole).toFixed(2))
  return (
    <>
      {followsPath(thing.role) && <PathField level={level} object={object} thing={thing} />}
      {(Object.keys(LABELS) as MotionNumber[])
        .filter((name) => name in usual)
        .map((name) => (
          <Field key={name} label={LABELS[name]}>
            <NumberField
              label={LABELS[name]}
              value={valueOf(name)}
              min={MOTION_RANGES[name][0]}
              max={MOTION_RANGES[name][1]}
              step={0.25}
              suffix={name === 'speed' ? 'tiles/s' : 's'}
              onCommit={(value) => change({ [name]: value })}
            />
          </Field>
        ))}
      {(settings.route?.points.length ?? 0) > 2 && (
        <Checkbox
          label="Pauses at every point"
          checked={settings.pauseAtCorners ?? false}
          onChange={(pauseAtCorners) => change({ pauseAtCorners })}
        />
      )}
      {'solid' in usual && (
        <Checkbox
          label="Solid from every side"
          checked={settings.solid ?? false}
          onChange={(solid) => change({ solid })}
        />
      )}
    </>
  )
}
