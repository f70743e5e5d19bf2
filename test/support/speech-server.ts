import { spawn } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Need, program } from './needs';
import { end } from './served';

export const SPEECH_SERVER: Need[] = [
  program('speech-dispatcher'),
  {
    met: () => existsSync('/usr/lib/speech-dispatcher-modules/sd_espeak-ng'),
    otherwise: 'speech-dispatcher-espeak-ng is not installed',
  },
];

/** The environment in which `spd-say` tries only this folder's server, and never starts one. */
export const speechEnv = (folder: string) => ({
  SPEECHD_ADDRESS: `unix_socket:${join(folder, 'speech.sock')}`,
  SPEECHD_CMD: '/bin/false',
});

const TEXT_IN_LOG = /(?<=Incoming text: \|<speak>).*(?=<\/speak>)/g;

/** A real speech-dispatcher with eSpeak NG, whose sound goes to a file. */
export function startSpeechServer(folder: string) {
  const at = (name: string) => join(folder, name);
  const settings = [
    'AudioOutputMethod "alsa"',
    `AudioALSADevice "file:FILE=${at('sound')},FORMAT=raw"`,
    'AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"',
  ];
  writeFileSync(at('speechd.conf'), `${settings.join('\n')}\n`);
  const flags = [
    ...['--run-single', '--timeout', '0', '--log-level', '5'],
    ...['--config-dir', folder, '--log-dir', folder],
    ...['--socket-path', at('speech.sock'), '--pid-file', at('pid')],
  ];
  const env = { ...process.env, HOME: folder, XDG_RUNTIME_DIR: folder };
  const server = spawn('speech-dispatcher', flags, { env, stdio: 'ignore' });
  const read = (name: string) => (existsSync(at(name)) ? readFileSync(at(name)) : Buffer.alloc(0));
  const logged = (pattern: RegExp) => String(read('speech-dispatcher.log')).match(pattern) ?? [];
  return {
    isListening: () => existsSync(at('speech.sock')),
    hasSounded: () => read('sound').some((byte) => byte !== 0),
    /** Each text that has reached the voice, in order. */
    said: () => logged(TEXT_IN_LOG),
    /** Every run of `spd-say` names one. */
    languages: () => logged(/(?<=SET SELF LANGUAGE )\S+/g),
    hang: () => server.kill('SIGSTOP'),
    recover: () => server.kill('SIGCONT'),
    stop: () => end(server),
  };
}
