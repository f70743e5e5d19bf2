import { BrowserWindow, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { MenuCommand } from '@shared/protocol/bridge';
import type { Code } from '@shared/i18n';
import { t } from '@main/host-locale';
import { publish } from './ipc';

const ZOOM_STEPS = [0.67, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2];
/** Chromium gives a zoom factor back a little changed. */
const ZOOM_TOLERANCE = 0.01;

const SEPARATOR: Item = { type: 'separator' };

type NamedRole =
  Extract<Code, `desktop.role.${string}`> extends `desktop.role.${infer Role}` ? Role : never;

/** An item that the system carries out. */
function system(role: NamedRole, submenu?: Item[]): Item {
  return { role, label: t(`desktop.role.${role}`), ...(submenu && { submenu }) };
}

const clipboard = (): Item[] => [system('cut'), system('copy'), system('paste')];

const editMenu = (): Item =>
  system('editMenu', [
    system('undo'),
    system('redo'),
    SEPARATOR,
    ...clipboard(),
    system('selectAll'),
  ]);

const zoomedIn = (factor: number): number =>
  ZOOM_STEPS.find((step) => step > factor + ZOOM_TOLERANCE) ?? factor;
const zoomedOut = (factor: number): number =>
  ZOOM_STEPS.findLast((step) => step < factor - ZOOM_TOLERANCE) ?? factor;

function viewMenu(window: BrowserWindow): Item {
  const zoom = (label: string, key: string, next: (factor: number) => number): Item => ({
    label,
    accelerator: `CmdOrCtrl+${key}`,
    click: () => {
      const { webContents } = BrowserWindow.getFocusedWindow() ?? window;
      webContents.zoomFactor = next(webContents.zoomFactor);
    },
  });
  return {
    label: t('desktop.menu.view'),
    submenu: [
      zoom(t('desktop.menu.zoomIn'), 'Plus', zoomedIn),
      // On many keyboards the plus sign needs Shift, and people leave that out.
      { ...zoom(t('desktop.menu.zoomIn'), '=', zoomedIn), visible: false },
      zoom(t('desktop.menu.zoomOut'), '-', zoomedOut),
      zoom(t('desktop.menu.actualSize'), '0', () => 1),
      SEPARATOR,
      system('togglefullscreen'),
    ],
  };
}

function menuBar(window: BrowserWindow): Item[] {
  const opens = (label: string, command: MenuCommand, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => publish(window, 'onMenuCommand', command),
  });
  const about = opens(t('desktop.menu.about'), 'about');
  const settings = opens(t('desktop.menu.settings'), 'settings', 'CmdOrCtrl+,');
  const library = [
    opens(t('desktop.menu.scoreBook'), 'score-book', 'CmdOrCtrl+B'),
    opens(t('desktop.menu.wordLists'), 'word-lists', 'CmdOrCtrl+L'),
  ];
  const help = [
    opens(t('desktop.menu.rules'), 'rules', 'F1'),
    opens(t('desktop.menu.shortcuts'), 'shortcuts', 'CmdOrCtrl+/'),
    opens(t('desktop.menu.bugReport'), 'help'),
  ];
  const quit = system('quit');

  if (process.platform !== 'darwin') {
    return [
      {
        label: t('desktop.menu.game'),
        submenu: [...library, SEPARATOR, settings, SEPARATOR, quit],
      },
      editMenu(),
      viewMenu(window),
      { label: t('desktop.menu.help'), submenu: [...help, SEPARATOR, about] },
    ];
  }
  const hide = [system('hide'), system('hideOthers'), system('unhide')];
  return [
    { role: 'appMenu', submenu: [about, SEPARATOR, settings, SEPARATOR, ...hide, SEPARATOR, quit] },
    { label: t('desktop.menu.gameOnMac'), submenu: [...library, SEPARATOR, system('close')] },
    editMenu(),
    viewMenu(window),
    system('windowMenu', [system('minimize'), system('zoom'), SEPARATOR, system('front')]),
    system('help', help),
  ];
}

export function showMenuBar(window: BrowserWindow): void {
  Menu.setApplicationMenu(Menu.buildFromTemplate(menuBar(window)));
}

/** The menu bar, and the right-click menu for text. */
export function addMenus(window: BrowserWindow): void {
  showMenuBar(window);
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (!isEditable && !selectionText) return;
    Menu.buildFromTemplate(isEditable ? clipboard() : [system('copy')]).popup({ window });
  });
}
