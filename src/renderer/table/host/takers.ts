import { t } from '@shared/i18n';
import type { SeatView, View } from '@shared/protocol/views';

export interface Taker {
  memberId: string;
  label: string;
}

/** The connected devices that could take a seat: first those that watch, then those that play. */
export function takersOf(seat: SeatView, { table, you }: View): Taker[] {
  const watching = table.spectators.map(({ memberId, name }) => ({
    memberId,
    label: name ? t('handOver.toWatcher', { name }) : t('handOver.toNameless'),
  }));
  const playing = table.seats.flatMap(({ memberId, name, present, bot }) =>
    memberId && present && !bot ? { memberId, label: t('handOver.toDevice', { name }) } : [],
  );
  const devices = [...watching, ...playing];
  return devices
    .filter(
      ({ memberId }, index) =>
        memberId !== seat.memberId &&
        devices.findIndex((each) => each.memberId === memberId) === index,
    )
    .map((taker) =>
      taker.memberId === you.memberId ? { ...taker, label: t('handOver.toThisDevice') } : taker,
    );
}
