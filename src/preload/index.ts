import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import {
  BRIDGE_CHANNEL,
  type DesktopBridge,
  LIBRARY_PREFIX,
  type Subscribe,
} from '@shared/protocol/bridge';
import { LIBRARY_METHODS, type LibraryBridge } from '@shared/library/bridge';

function call<Result>(method: string): (...args: unknown[]) => Promise<Result> {
  return (...args) => ipcRenderer.invoke(BRIDGE_CHANNEL, method, ...args);
}

function subscribe<Value>(method: string): Subscribe<Value> {
  return (listener) => {
    const relay = (_event: IpcRendererEvent, name: string, value: Value): void => {
      if (name === method) listener(value);
    };
    ipcRenderer.on(BRIDGE_CHANNEL, relay);
    return () => void ipcRenderer.off(BRIDGE_CHANNEL, relay);
  };
}

const subscribers = new Set<unknown>();

const onDiscovery: DesktopBridge['onDiscovery'] = (listener) => {
  const unsubscribe = subscribe<Parameters<typeof listener>[0]>('onDiscovery')(listener);
  subscribers.add(unsubscribe);
  void call('browse')(true);
  return () => {
    unsubscribe();
    subscribers.delete(unsubscribe);
    if (subscribers.size === 0) void call('browse')(false);
  };
};

const library = Object.fromEntries(
  LIBRARY_METHODS.map((name) => [name, call(LIBRARY_PREFIX + name)]),
) as unknown as LibraryBridge;

const bridge: DesktopBridge = {
  host: call('host'),
  unfinishedGames: call('unfinishedGames'),
  resume: call('resume'),
  discard: call('discard'),
  hostClass: call('hostClass'),
  unfinishedRoom: call('unfinishedRoom'),
  stopHosting: call('stopHosting'),
  seating: call('seating'),
  setSeating: call('setSeating'),
  setPlaying: call('setPlaying'),
  setLocale: call('setLocale'),
  onDiscovery,
  onMenuCommand: subscribe('onMenuCommand'),
  openScreen: call('openScreen'),
  askForAttention: call('askForAttention'),
  about: call('about'),
  library,
};

contextBridge.exposeInMainWorld('wordtable', bridge);
