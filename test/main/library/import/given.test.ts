import { expect, test } from 'vitest';
import { MAX_NOTE_LENGTH } from '@shared/library/list-entry';
import { readList } from '../../../support/lists';
import { valueOf } from '../../../support/outcomes';

async function givenIn(text: string, part: 'spelling' | 'note') {
  const { given } = valueOf(await readList(Buffer.from(text)));
  return Object.fromEntries(
    [...given].flatMap(([word, { [part]: value }]) => (value ? [[word, value]] : [])),
  );
}

test.each([
  ['1. forward\n2. February\n3. café', { february: 'February', cafe: 'café' }],
  ['Island\nCafé\nFriend\nFebruary', { cafe: 'café', february: 'February' }],
  ['ISLAND\nCAFÉ\nFRIDAY', { cafe: 'café', friday: 'Friday' }],
  ['island\nFRIEND\nEgypt\niPad', { egypt: 'Egypt', ipad: 'iPad' }],
  ['Cat, dog, Egypt\nFish, bird, cow', { egypt: 'Egypt' }],
  ['Cat, Dog, Hen\nFish, Bird, Cow', {}],
  ['Egypt - We flew to Egypt.\nIsland - Island life is calm.', { egypt: 'Egypt' }],
  ['cafÃ©\nﬁsh\ncat', { cafe: 'café' }],
])('the true spellings in %j', async (text, spellings) => {
  expect(await givenIn(text, 'spelling')).toEqual(spellings);
});

test.each([
  'cat - a small, furry pet\ndog - it barks\nhen - it lays',
  '1. cat: a small, furry pet\n2. dog: it barks\n3. hen: it lays',
  'cat = a small, furry pet\ndog = it barks\nhen = it lays',
  'cat (a small, furry pet)\ndog [it barks]\nhen (it lays)',
  'cat\ta small, furry pet\ndog\tit barks\nhen\tit lays',
  'cat,a small, furry pet\ndog,it barks\nhen,it lays',
  'No.,Word,Type,Meaning\n1,cat,noun,"a small, furry pet"\n2,dog,noun,it barks\n3,hen,noun,it lays',
  'Sentence;Word\na small, furry pet;cat\nit barks;dog\nit lays;hen',
])('the notes in %j', async (text) => {
  const notes = { cat: 'a small, furry pet', dog: 'it barks', hen: 'it lays' };
  expect(await givenIn(text, 'note')).toEqual(notes);
});

test.each(['cat (noun), run (v.)', 'Word,Level\ncat,Year 2\ndog,Year 3', 'cat,12\ndog,7'])(
  'there are no notes in %j',
  async (text) => expect(await givenIn(text, 'note')).toEqual({}),
);

test('a meaning and a sentence are both kept, and a note that is cut short shows it', async () => {
  const text = `Word,Meaning,Sentence\ncat,a pet,My cat purrs.\ndog,${'woof '.repeat(99)},`;
  const { cat, dog } = await givenIn(text, 'note');
  expect(cat).toBe('a pet — My cat purrs.');
  expect(dog).toHaveLength(MAX_NOTE_LENGTH);
  expect(dog).toMatch(/…$/);
});
