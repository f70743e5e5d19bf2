// Runs every *.bench.ts here, or those named on the command line, and prints a Markdown table.
import { readdirSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import type { Figure } from './figure';

const rounded = (value: number) => Number(value.toPrecision(3)).toLocaleString('en');

function describeRatio(ratio: number) {
  return ratio < 0.5 ? `${rounded(1 / ratio)}× less` : `${rounded(ratio)}×`;
}

function row({ name, unit, value, baseline, target }: Figure) {
  const ours = `${rounded(value)} ${unit}`;
  const score = baseline ? value / baseline.value : value;
  const cells = baseline
    ? [`${ours} (${describeRatio(score)})`, `${baseline.name}: ${rounded(baseline.value)} ${unit}`]
    : [ours, ''];
  if (target === undefined) cells.push('', '');
  else {
    const most = baseline ? describeRatio(target) : `${rounded(target)} ${unit}`;
    cells.push(most, score <= target ? 'met' : 'missed');
  }
  return `| ${[name, ...cells].join(' | ')} |`;
}

const wanted = process.argv.slice(2);
const files = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.bench.ts'))
  .filter((file) => wanted.length === 0 || wanted.some((name) => file.startsWith(name)));

const gigabytes = Math.round(totalmem() / 2 ** 30);
console.log(`${cpus().length} × ${cpus()[0]?.model}, ${gigabytes} GB, Node ${process.version}\n`);
console.log('| Figure | Measured | Baseline | Target | |\n| --- | --- | --- | --- | --- |');
for (const file of files) {
  const { measure } = await import(`./${file}`);
  for (const figure of await measure()) console.log(row(figure));
}
