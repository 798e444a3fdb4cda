// Gives this process a DOM. Import it before Vue, which looks for one as it loads.
import { JSDOM } from 'jsdom'

const { window } = new JSDOM('<!DOCTYPE html><body></body>', { pretendToBeVisual: true })
const names = ['document', 'Document', 'ShadowRoot', 'Node', 'Element', 'HTMLElement', 'SVGElement', 'Event', 'KeyboardEvent', 'MouseEvent', 'requestAnimationFrame']
Object.assign(globalThis, { window }, Object.fromEntries(names.map(name => [name, window[name]])))
