import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import {
  BRIDGE_CHANNEL,
  type DesktopBridge,
  type SpeechBridge,
  type Subscribe,
} from '@shared/protocol/bridge';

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

const bridge: DesktopBridge = {
  hostLink: call('hostLink'),
  seating: call('seating'),
  setSeating: call('setSeating'),
  typedNames: call('typedNames'),
  keepTypedNames: call('keepTypedNames'),
  wipeStorage: call('wipeStorage'),
  dropStorageCopy: call('dropStorageCopy'),
  setPlaying: call('setPlaying'),
  setLocale: call('setLocale'),
  onMenuCommand: subscribe('onMenuCommand'),
  openScreen: call('openScreen'),
  askForAttention: call('askForAttention'),
  about: call('about'),
  print: call('print'),
  saveFile: call('saveFile'),
};

contextBridge.exposeInMainWorld('wordtable', bridge);

if (process.platform === 'linux') {
  const speech: SpeechBridge = {
    spokenLanguages: call('spokenLanguages'),
    speak: call('speak'),
    hush: call('hush'),
  };
  contextBridge.exposeInMainWorld('wordtableSpeech', speech);
}
