// The baseline for launch and memory: the least that shows Vue in a sandboxed Electron window.
import { app, BrowserWindow } from 'electron';

app.setPath('userData', process.argv[process.argv.indexOf('--data-dir') + 1]);
app.whenReady().then(() => new BrowserWindow({ width: 1280, height: 820 }).loadFile('index.html'));
