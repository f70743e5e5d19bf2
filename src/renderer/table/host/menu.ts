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
  Users,
  Volume2,
  VolumeX,
} from '@lucide/vue';
import { computed, type ComputedRef, defineAsyncComponent } from 'vue';
import type { MatchView } from '@shared/views';
import type { MenuItem } from '@renderer/kit/controls/choice';
import { useNavigation } from '@renderer/kit/navigation';
import { usePreferences } from '@renderer/kit/preferences';
import { useLastGame } from '@renderer/session/last-game';
import { openScreen, useTable } from '@renderer/session/table';
import { leavingFor } from './leaving';

// Most phones never open these, and so never fetch them.
export const InviteDialog = defineAsyncComponent(() => import('./InviteDialog.vue'));
export const SeatsDialog = defineAsyncComponent(() => import('./SeatsDialog.vue'));

export type MenuDialog = 'invite' | 'seats' | 'finish' | 'end' | 'leave';

/** The table's menu: the host's powers for the host, and for everybody help and the way out. */
export function useMenuItems(show: (dialog: MenuDialog) => void): ComputedRef<MenuItem[]> {
  const table = useTable();
  const navigation = useNavigation();
  const preferences = usePreferences();
  const lastGame = useLastGame();

  /** One for each person whom the game waits for, here or not, but the one who is looking. */
  function skipItems({ pause, awaited, openWord, turn }: MatchView): MenuItem[] {
    const dispute = openWord?.dispute;
    if (pause || (dispute && dispute.stage !== 'waiting')) return [];
    return (dispute?.undecided ?? awaited.map(({ seat }) => seat)).flatMap((seat) => {
      const player = table.view?.table.seats[seat];
      if (!player || player.bot || seat === table.view?.you.showing) return [];
      const run = (): Promise<boolean> => table.attempt({ type: 'skip', seat, turn });
      return { label: `Skip ${player.name}`, icon: SkipForward, run };
    });
  }

  function refereeItems(match: MatchView): MenuItem[] {
    const { pause, finishing } = match;
    return [
      pause
        ? { label: 'Resume', icon: Play, run: () => table.attempt({ type: 'resume' }) }
        : { label: 'Pause', icon: Pause, run: () => table.attempt({ type: 'pause' }) },
      ...skipItems(match),
      {
        label: 'Finish after this round',
        icon: Flag,
        disabled: finishing,
        run: () => show('finish'),
      },
      { label: 'End the game', icon: OctagonX, danger: true, run: () => show('end') },
    ];
  }

  function doorItems(): MenuItem[] {
    const isPrivate = table.hosting === 'solo' || table.hosting === 'lesson';
    if (isPrivate) return [];
    return [
      { label: 'Invite or lock', icon: QrCode, run: () => show('invite') },
      { label: 'Open the table view', icon: Tv, run: openScreen },
    ];
  }

  function helpItems(): MenuItem[] {
    const { muted } = preferences;
    return [
      { label: 'Rules', icon: BookOpen, divided: true, run: () => navigation.open('rules') },
      { label: 'Keyboard shortcuts', icon: Keyboard, run: () => navigation.open('shortcuts') },
      {
        label: muted ? 'Turn sound on' : 'Turn sound off',
        icon: muted ? Volume2 : VolumeX,
        run: () => (preferences.muted = !muted),
      },
      { label: 'Settings', icon: Settings, run: () => navigation.open('settings') },
      { label: 'Help', icon: CircleHelp, run: () => navigation.open('help') },
    ];
  }

  function reviewItems(): MenuItem[] {
    if (!lastGame.record || table.view?.table.phase === 'over') return [];
    return [{ label: 'Review the last game', icon: History, run: () => navigation.open('review') }];
  }

  function leaveItem(): MenuItem {
    const { label, warning, save } = leavingFor(
      table.view,
      table.inLesson ? 'lesson' : table.hosting,
    );
    return {
      label,
      icon: LogOut,
      divided: true,
      run: () => (warning ? show('leave') : table.leave({ save })),
    };
  }

  return computed(() => {
    const { phase, match } = table.view?.table ?? {};
    const hostItems = [
      ...(phase === 'playing' && match ? refereeItems(match) : []),
      { label: 'Players', icon: Users, divided: true, run: () => show('seats') },
      ...doorItems(),
    ];
    return [
      ...(table.view?.you.host ? hostItems : []),
      ...helpItems(),
      ...reviewItems(),
      leaveItem(),
    ];
  });
}
