import {
  BookOpen,
  CircleHelp,
  Flag,
  History,
  Keyboard,
  LogOut,
  OctagonX,
  Pause,
  Play,
  QrCode,
  Settings,
  SkipForward,
  Tv,
  UserRoundX,
  Users,
  Volume2,
  VolumeX,
} from '@lucide/vue';
import { computed, type ComputedRef, ref } from 'vue';
import { t } from '@shared/i18n';
import type { MatchView } from '@shared/protocol/views';
import type { MenuItem } from '@renderer/ui/controls/choice';
import { useNavigation } from '@renderer/ui/navigation';
import { usePreferences } from '@renderer/ui/preferences';
import { useHostLink } from '@renderer/connection/host-link';
import { useLastGame } from '@renderer/connection/last-game';
import { useRoom } from '@renderer/connection/room';
import { openScreen, useTable } from '@renderer/connection/table';
import { leavingFor } from './leaving';

type MenuDialog = 'invite' | 'seats' | 'finish' | 'end' | 'leave' | 'not-me';

/** The dialog that `HostMenu` has open. The table's notices open these too. */
export const menuDialog = ref<MenuDialog | null>(null);

export function showDialog(dialog: MenuDialog | null): void {
  menuDialog.value = dialog;
}

/** The table's menu: the host's powers for the host, and for everybody help and the way out. */
export function useMenuItems(): ComputedRef<MenuItem[]> {
  const table = useTable();
  const hostLink = useHostLink();
  const room = useRoom();
  const navigation = useNavigation();
  const preferences = usePreferences();
  const lastGame = useLastGame();

  const hasRealCards = (): boolean => Boolean(table.view?.table.rules.realCards);

  /** One for each person whom the game waits for, here or not, but the one who is looking. */
  function skipItems({ pause, awaited, openWord, turn }: MatchView): MenuItem[] {
    const dispute = openWord?.dispute;
    if (pause || (dispute && dispute.stage !== 'waiting')) return [];
    return (dispute?.undecided ?? awaited.map(({ seat }) => seat)).flatMap((seat) => {
      const player = table.view?.table.seats[seat];
      if (!player || player.bot || seat === table.view?.you.showing) return [];
      const run = (): Promise<boolean> => table.attempt({ type: 'skip', seat, turn });
      return { label: t('tableMenu.skip', { name: player.name }), icon: SkipForward, run };
    });
  }

  function gameItems(match: MatchView): MenuItem[] {
    const { pause, finishing } = match;
    return [
      pause
        ? { label: t('tableMenu.resume'), icon: Play, run: () => table.attempt({ type: 'resume' }) }
        : { label: t('tableMenu.pause'), icon: Pause, run: () => table.attempt({ type: 'pause' }) },
      ...(hasRealCards() ? [] : skipItems(match)),
      {
        label: t('tableMenu.finish'),
        icon: Flag,
        disabled: finishing,
        run: () => showDialog('finish'),
      },
      { label: t('tableMenu.end'), icon: OctagonX, danger: true, run: () => showDialog('end') },
    ];
  }

  function seatItems(): MenuItem[] {
    if (hasRealCards()) return [];
    const run = (): void => showDialog('seats');
    return [{ label: t('playing.players'), icon: Users, divided: true, run }];
  }

  function inviteItems(): MenuItem[] {
    const isPrivate = table.hosting === 'solo' || table.hosting === 'tutorial';
    if (isPrivate) return [];
    return [
      { label: t('tableMenu.invite'), icon: QrCode, run: () => showDialog('invite') },
      { label: t('tableMenu.openScreen'), icon: Tv, run: openScreen },
    ];
  }

  function helpItems(): MenuItem[] {
    const { muted } = preferences;
    const keys = {
      label: t('keys.title'),
      icon: Keyboard,
      run: () => navigation.open('shortcuts'),
    };
    return [
      {
        label: t('tableMenu.rules'),
        icon: BookOpen,
        divided: true,
        run: () => navigation.open('rules'),
      },
      ...(hasRealCards() ? [] : [keys]),
      {
        label: muted ? t('tableMenu.soundOn') : t('tableMenu.soundOff'),
        icon: muted ? Volume2 : VolumeX,
        run: () => (preferences.muted = !muted),
      },
      { label: t('tableMenu.settings'), icon: Settings, run: () => navigation.open('settings') },
      { label: t('tableMenu.help'), icon: CircleHelp, run: () => navigation.open('help') },
    ];
  }

  function reviewItems(): MenuItem[] {
    if (!lastGame.record || hasRealCards() || table.view?.table.phase === 'over') return [];
    return [{ label: t('tableMenu.review'), icon: History, run: () => navigation.open('review') }];
  }

  function leaveItem(): MenuItem {
    const { label, warning, save } = leavingFor(
      table.view,
      table.inTutorial ? 'tutorial' : table.hosting,
    );
    return {
      label,
      icon: LogOut,
      divided: true,
      run: () => (warning ? showDialog('leave') : table.leave({ save })),
    };
  }

  /** A pupil in a browser has nowhere else to go. */
  function leaveClassItems(): MenuItem[] {
    if (room.view?.role !== 'pupil') return [];
    const label = t('pupil.notMe', { name: room.view.pupil.name });
    const notMe = { label, icon: UserRoundX, divided: true, run: () => showDialog('not-me') };
    const leave = { label: t('pupil.leave'), icon: LogOut, run: room.disconnect };
    return hostLink.isHeld ? [notMe, leave] : [notMe];
  }

  return computed(() => {
    const { phase, match } = table.view?.table ?? {};
    const hostItems = [
      ...(phase === 'playing' && match ? gameItems(match) : []),
      ...seatItems(),
      ...inviteItems(),
    ];
    return [
      ...(table.view?.you.host ? hostItems : []),
      ...helpItems(),
      ...reviewItems(),
      ...(table.inClass ? leaveClassItems() : [leaveItem()]),
    ];
  });
}
