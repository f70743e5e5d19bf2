/** Why a host closes a socket. */
export type FarewellCause =
  | 'protocol'
  | 'wrong-table'
  | 'unknown-token'
  | 'bad-name'
  | 'bad-code'
  /** The host has been asked, and has not answered yet. */
  | 'knocking'
  | 'locked'
  | 'full'
  | 'removed'
  | 'left'
  /** The table is gone for good. */
  | 'closed'
  /** The host has saved the game and quit. Worth waiting for. */
  | 'suspended'
  /** The host is there, with no table open to guests. Worth waiting for. */
  | 'nothing-open'
  /** The client passed a limit, or the host could not save its joining. Worth trying later. */
  | 'limit';
