import { createContext, createElement, type ComponentType, type ReactElement } from 'react'
import { create } from 'zustand'

export interface DialogProps<Result = void> {
  readonly close: (result?: Result) => void
}

interface OpenDialog {
  readonly id: number
  readonly element: ReactElement
  readonly dismiss: () => void
}

/** Bottom first. No command runs while there is one. */
export const useDialogs = create<{ dialogs: readonly OpenDialog[] }>(() => ({ dialogs: [] }))

export const DismissDialog = createContext<() => void>(() => {})

/** Opens the manual at a page, or at `page#heading`. */
export const OpenHelp = createContext<(place: string) => unknown>(() => {})

let nextId = 1

/** Shows a component that renders a `Dialog`. Gives what it passed to `close`, or `undefined` if dismissed. */
export function openDialog<Result = void, Props extends object = object>(
  Component: ComponentType<Props & DialogProps<Result>>,
  props?: Props,
): Promise<Result | undefined> {
  return new Promise((resolve) => {
    const id = nextId++
    const close = (result?: Result): void => {
      useDialogs.setState(({ dialogs }) => ({ dialogs: dialogs.filter((dialog) => dialog.id !== id) }))
      resolve(result)
    }
    const element = createElement(Component, { ...(props as Props), close })
    useDialogs.setState(({ dialogs }) => ({ dialogs: [...dialogs, { id, element, dismiss: () => close() }] }))
  })
}

export function isDialogOpen(): boolean {
  return useDialogs.getState().dialogs.length > 0
}
