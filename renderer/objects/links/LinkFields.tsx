import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { objectsById } from '../../../shared/edit/objects/findObjects'
import {
  leadsTo,
  linksOf,
  propertyOf,
  roleOfId,
  takesLinks,
  takesMatch,
  withLinks,
} from '../../../shared/edit/objects/links'
import { setProperty } from '../../../shared/edit/objects/propertyList'
import { withFields } from '../../../shared/edit/tilesets/withFields'
import { materialOf } from '../../../shared/level/builtInTiles'
import type { Level } from '../../../shared/level/level'
import type { LevelObject } from '../../../shared/level/levelObject'
import { classOfObject, typeNamed } from '../../../shared/level/objectClass'
import { leadsAway } from '../../../shared/level/role'
import { OPEN_PROPERTY, USUAL_MATCH_PROPERTY } from '../../../shared/level/things'
import { CommandButton } from '../../editor/commands/CommandButton'
import { useEditor } from '../../editor/useEditor'
import { Button } from '../../widgets/Button'
import { Checkbox } from '../../widgets/Checkbox'
import { Field } from '../../widgets/Field'
import { IconButton } from '../../widgets/IconButton'
import { TextField } from '../../widgets/TextField'
import { editSelected } from '../objectActions'
import { editObjects } from '../objectWork'
import { canFollow, goToTarget, useTargetName, type Target } from '../references'
import { OtherLevelLinks } from './OtherLevelLinks'
import styles from './links.module.css'

interface LinkFieldsProps {
  readonly level: Level
  readonly object: LevelObject
}

function LinkRow({ link, onUnlink }: { readonly link: Target; readonly onUnlink: () => void }): ReactNode {
  const editor = useEditor()
  const named = useTargetName(link)
  return (
    <div className={styles.link}>
      <Button
        variant="quiet"
        disabled={!canFollow(editor, link, named)}
        onClick={() => void goToTarget(editor, link)}
      >
        <span title={named.name} data-broken={named.isBroken || undefined}>
          {named.name}
        </span>
      </Button>
      <IconButton small label={`Unlink ${named.name}`} icon={X} onClick={onUnlink} />
    </div>
  )
}

function Targets({ level, object: { id } }: LinkFieldsProps): ReactNode {
  const editor = useEditor()
  const links = linksOf(level, id)
  const isTeleport = leadsAway(roleOfId(level, id))
  const partner = isTeleport && links[0] && !links[0].level && objectsById(level).get(links[0].value)?.object
  return (
    <Field label={isTeleport ? 'Target' : 'Opens'}>
      <div className={styles.links}>
        {links.map((link, index) => (
          <LinkRow
            key={index}
            link={link}
            onUnlink={() =>
              editObjects(editor, 'Unlink', (now) => withLinks(now, id, links.toSpliced(index, 1)))
            }
          />
        ))}
        <CommandButton id="objects.link">
          {isTeleport ? 'Point at a teleport' : 'Point at doors'}
        </CommandButton>
        <OtherLevelLinks id={id} isTeleport={isTeleport} target={links[0]} />
        {partner && (
          <Checkbox
            label="Both ways"
            checked={linksOf(level, partner.id).some((link) => leadsTo(link, id))}
            onChange={(back) =>
              editObjects(editor, back ? 'Link' : 'Unlink', (now) =>
                withLinks(now, partner.id, back ? [{ type: 'object', value: id }] : []),
              )
            }
          />
        )}
      </div>
    </Field>
  )
}

/** What an object's role asks of it: a switch's or a teleport's links, a key's or a door's match, and whether a gate starts open. */
export function LinkFields({ level, object }: LinkFieldsProps): ReactNode {
  const editor = useEditor()
  const role = roleOfId(level, object.id)
  if (takesLinks(role)) return <Targets level={level} object={object} />
  const type = typeNamed(level, classOfObject(level, object))
  const matchName = type?.matchProperty ?? USUAL_MATCH_PROPERTY
  const look = materialOf(object.shape === 'tile' ? object.cell : (type?.cell ?? 0))
  const isToggled =
    (role === 'door' || role === 'wall') &&
    [...objectsById(level).keys()].some(
      (id) => roleOfId(level, id) === 'toggle' && linksOf(level, id).some((link) => leadsTo(link, object.id)),
    )
  const add = (property: Parameters<typeof setProperty>[1]): void =>
    editSelected(editor, 'Edit properties', (each) =>
      withFields(each, { properties: setProperty(each.properties, property) }),
    )
  // Once it has the property, that is edited in the list below.
  return (
    <>
      {takesMatch(role) && !propertyOf(level, object, matchName) && (
        <Field label="Match">
          <TextField
            label="Match"
            value=""
            placeholder={look?.color ?? (role === 'key' ? 'As on its doors' : 'As on its key')}
            onCommit={(value) => add({ name: matchName, type: 'string', value })}
          />
        </Field>
      )}
      {isToggled && (
        <Checkbox
          label="Starts open"
          checked={propertyOf(level, object, OPEN_PROPERTY)?.value === true}
          onChange={(value) => add({ name: OPEN_PROPERTY, type: 'bool', value })}
        />
      )}
    </>
  )
}
