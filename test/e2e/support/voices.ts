/** Stands in for the system's speech, and lists in the page what it is asked to say. */
export function installVoices(voices: { lang: string; localService: boolean }[]) {
  const said: string[] = [];
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => voices.map((voice) => ({ name: 'Samantha', ...voice })),
    speak: ({ text }: { text: string }) => text && said.push(text),
    cancel: () => undefined,
  });
  Object.defineProperty(window, 'speechSynthesis', { value: synthesis });
  Object.assign(window, {
    said,
    SpeechSynthesisUtterance: class {
      text: string;
      constructor(text: string) {
        this.text = text;
      }
    },
  });
}
