import { expect, it } from 'vitest';
import { t } from '@shared/i18n';
import { namedOnly } from '@renderer/connection/people';

it('does not offer whoever played with no name', () => {
  const people = [{ name: t('arrival.player') }, { name: 'Zoë' }];
  expect(namedOnly(people)).toEqual([{ name: 'Zoë' }]);
});
