// The host speaks English on the wire and in the command, and so has it from the start. A page
// fetches its own locale instead: scripts/build/catalogues.ts empties this module for it.
export { ENGLISH as BUILT_IN } from './en';
