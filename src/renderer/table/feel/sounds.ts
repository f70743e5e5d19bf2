type Note = [hertz: number, startsAt: number, seconds: number];

const TUNES = {
  turn: [
    [587, 0, 0.35],
    [880, 0.12, 0.55],
  ],
  tick: [[988, 0, 0.07]],
  timeUp: [
    [784, 0, 0.3],
    [622, 0.25, 0.3],
    [784, 0.5, 0.3],
    [392, 0.75, 1],
  ],
  question: [
    [440, 0, 0.2],
    [523, 0.14, 0.3],
  ],
  finish: [
    [523, 0, 0.5],
    [659, 0.2, 0.8],
  ],
  fanfare: [
    [523, 0, 0.3],
    [659, 0.12, 0.3],
    [784, 0.24, 0.3],
    [1047, 0.36, 0.9],
  ],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof TUNES;

const VOLUME = 0.09;
const ATTACK_SECONDS = 0.01;
const SILENCE = 0.0001;
/** Longer than any tune. */
const REST_AFTER_MS = 2000;
const TOO_LATE_MS = 1000;

let audio: AudioContext | undefined;
let restTimer: number | undefined;
/** Allowed to play, but stopped, since even silence costs battery. */
let resting = false;

/** Runs for long enough to play a tune. Until the browser allows that, the promise waits. */
async function run(context: AudioContext): Promise<void> {
  resting = false;
  clearTimeout(restTimer);
  await context.resume();
  clearTimeout(restTimer);
  restTimer = window.setTimeout(() => {
    resting = true;
    void context.suspend();
  }, REST_AFTER_MS);
}

/** Browsers allow sound only once it has been started during a tap or a key press. */
export function wakeSound(): void {
  audio ??= new AudioContext();
  if (!resting) run(audio).catch(() => undefined);
}

function strike(context: AudioContext, [hertz, startsAt, seconds]: Note): void {
  const start = context.currentTime + startsAt;
  const tone = new OscillatorNode(context, { frequency: hertz });
  const loudness = new GainNode(context, { gain: 0 });
  loudness.gain.setValueAtTime(0, start);
  loudness.gain.linearRampToValueAtTime(VOLUME, start + ATTACK_SECONDS);
  loudness.gain.exponentialRampToValueAtTime(SILENCE, start + seconds);
  tone.connect(loudness).connect(context.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

/** A sound that cannot be played now is dropped, and not saved up for later. */
export function playSound(sound: Sound): void {
  const context = audio;
  if (!context) return;
  const askedAt = performance.now();
  run(context)
    .then(() => {
      if (performance.now() - askedAt > TOO_LATE_MS) return;
      for (const note of TUNES[sound]) strike(context, note);
    })
    .catch(() => undefined);
}
