import { existsSync } from 'node:fs';
import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { findOnPath, type Workshop } from '@openmic/toolbox';
import { type DebianProgram, unpackDebianProgram } from './debian-packages.ts';

export interface Chromium {
  program: string;
  /** To be laid over the environment. */
  env: Record<string, string>;
}

const chromium: DebianProgram = {
  name: 'chromium',
  megabytes: 150,
  hint: 'Install Chromium or Google Chrome, and put it on PATH as chromium or google-chrome.',
  // With whatever it needs that the system lacks.
  download: (aptGet) =>
    aptGet(
      'install',
      '--download-only',
      '--reinstall',
      '--no-install-recommends',
      '--yes',
      'chromium',
      'chromium-common',
      'fonts-dejavu-core',
    ),
};

const macChrome = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** The system's, or else Debian's. conda-forge has none. */
export async function installChromium(workshop: Workshop): Promise<Chromium> {
  const onPath = await Promise.all(
    ['chromium', 'chromium-browser', 'google-chrome'].map((name) => findOnPath(name)),
  );
  const program = [...onPath.flat(), macChrome].find((path) => existsSync(path));
  return program === undefined ? unpackChromium(workshop) : { program, env: {} };
}

async function unpackChromium(workshop: Workshop): Promise<Chromium> {
  const root = await unpackDebianProgram(chromium, workshop);
  const tree = await readdir(root, { recursive: true, withFileTypes: true });
  const libraries = tree.filter(({ name }) => /^lib.*\.so/.test(name)).map(({ parentPath }) => parentPath);
  // It draws no text without a font, and the system may have none.
  const fonts = join(root, 'fonts.conf');
  await writeFile(
    fonts,
    '<fontconfig><dir prefix="relative">usr/share/fonts</dir><cachedir prefix="xdg">fontconfig</cachedir></fontconfig>\n',
  );
  return {
    program: join(root, 'usr/lib/chromium/chromium'),
    env: { LD_LIBRARY_PATH: [...new Set(libraries)].join(':'), FONTCONFIG_FILE: fonts },
  };
}
