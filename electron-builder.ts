import type { Configuration } from 'electron-builder';
import { giveMacAppOwnUuid } from './scripts/build/mac-uuid';
import { LOCALE_IDS, LOCALES } from './src/shared/i18n/locales';

const hasMacCertificate = Boolean(process.env.CSC_LINK || process.env.CSC_NAME);
const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;

/** The build, less Node's entry, and what loads SQLite, with only this system's binary. */
const filesFor = (platform: NodeJS.Platform): string[] => [
  'out/{main,preload,renderer,words}/**',
  '!out/main/cli.js',
  '!out/words/*/*.sha256',
  '!**/node_modules/node-addon-api/**',
  '!**/@photostructure/sqlite/{src,scripts}/**',
  '!**/@photostructure/sqlite/dist/!(index.mjs)',
  `!**/prebuilds/!(${platform}-\${arch})/**`,
  '!**/prebuilds/*/*.musl.node',
];

export default {
  appId: 'org.wordtable.app',
  copyright: '© The Wordtable maintainers',
  artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
  directories: { buildResources: 'resources/packaging' },
  publish: null,
  // No deb is built without this field, so it is left empty unless the workflow knows the address.
  extraMetadata: { homepage: repository ? `${server}/${repository}` : '' },
  afterPack: giveMacAppOwnUuid,

  // A system cannot load a binary from the asar. All else stays in, where its integrity is checked.
  asar: { smartUnpack: false },
  asarUnpack: '**/*.node',
  extraResources: [{ from: 'out/renderer/licences.txt', to: 'licences.txt' }],
  npmRebuild: false,
  electronLanguages: [
    'en-US',
    'es-419',
    ...LOCALE_IDS,
    ...Object.values(LOCALES).map(({ tag }) => tag),
  ],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
    // There are no cookies, and encrypting them would ask for the keychain's password.
    enableCookieEncryption: false,
  },

  win: {
    files: filesFor('win32'),
    target: ['nsis', 'zip'],
    icon: 'resources/icons/icon.ico',
    // In a folder of its own, since beside Wordtable.exe the name would mean that.
    extraFiles: [{ from: 'resources/packaging/wordtable.cmd', to: 'bin/wordtable.cmd' }],
  },
  nsis: {
    // The installer asks: for this user with no admin rights, or for everybody.
    oneClick: false,
    perMachine: false,
    include: 'resources/packaging/firewall.nsh',
    artifactName: '${productName}-${version}-setup-${arch}.${ext}',
  },

  mac: {
    files: filesFor('darwin'),
    target: { target: 'dmg', arch: ['arm64', 'x64'] },
    icon: 'resources/icons/icon.icns',
    category: 'public.app-category.word-games',
    // Apple silicon runs nothing unsigned, so with no certificate the app is signed ad hoc.
    ...(!hasMacCertificate && { identity: '-', hardenedRuntime: false, notarize: false }),
    // Without these, macOS blocks the local network and says nothing.
    extendInfo: {
      NSLocalNetworkUsageDescription:
        'Wordtable finds tables on your local network, and lets other players join yours.',
      NSBonjourServices: ['_wordtable._tcp'],
    },
  },

  // The deb installs an AppArmor profile, without which Ubuntu 24.04 lets no sandbox start.
  linux: {
    files: filesFor('linux'),
    target: ['AppImage', 'deb', 'tar.gz'],
    icon: 'resources/icons/linux',
    category: 'Game;CardGame',
    maintainer: 'The Wordtable maintainers',
    synopsis: 'Letter-card games for your local network',
    syncDesktopName: true,
  },
  // Electron needs these, and electron-builder's own list lacks them. Ubuntu 24.04 renamed one.
  deb: { fpm: ['--depends', 'libasound2t64 | libasound2', '--depends', 'libgbm1'] },
  // The older runtime needs FUSE 2, and its menu entry always turns the sandbox off.
  toolsets: { appimage: '1.0.3' },
} satisfies Configuration;
