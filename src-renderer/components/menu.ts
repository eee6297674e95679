export interface MenuItem {
  label: string;
  onselect?: () => void;
  /** Makes it one of a set of choices. */
  checked?: boolean;
  disabled?: boolean;
  shortcut?: string;
  items?: MenuEntry[];
}

export type MenuEntry = MenuItem | 'separator';

/** An element, or a point in the window. */
export type MenuAnchor = HTMLElement | { x: number; y: number };
