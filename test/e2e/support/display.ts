export { ensureDisplay as default } from '../../../scripts/lib/machine.js';
